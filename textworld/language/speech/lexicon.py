"""The classes of English words that the rules of structure rest on."""


def listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


def inflected(text: str) -> frozenset[str]:
    """Verbs with their regular endings. Forms that English lacks do no harm, as nobody types them."""
    return frozenset(
        form
        for verb in text.split()
        for stem in (verb, verb.removesuffix("e"), verb + verb[-1], verb[:-1] + "i")
        for form in (verb, verb + "s", stem + "es", stem + "ed", stem + "ing")
    )


WH = listed("who whom whose what which where when why how")
BE = listed("am is are was were")
MODALS = listed("can could will would shall should may might must")
AUXILIARIES = BE | MODALS | listed("do does did have has had")
SUBJECTS = listed("i you he she it we they")
OBJECTS = listed("me you him her it us them")
POINTERS = listed("this that these those there here")
INDEFINITES = listed(
    "someone somebody something anyone anybody anything everyone everybody everything nobody nothing"
)
DETERMINERS = listed("a an the my your his her its our their some any every each another")
HEARER = listed("you your yours yourself yourselves")
SPEAKER = listed("i me my mine myself we us our")
CONJUNCTIONS = listed("and or nor but because if unless whether while until since although as than")
PREPOSITIONS = listed(
    """to for with of at from about by like near behind beside between into onto upon against towards
    toward without under after before except besides via versus per among including regarding"""
)
PARTICLES = listed("on in off up down out over around round through past across")
ADVERBS = listed(
    """not never always just really also still already often sometimes probably certainly definitely
    actually only even usually once so very too quite such secretly apparently clearly obviously"""
)
FILLERS = listed("oh ah um uh er erm well so anyway and but hmm ooh aw eh actually alas")
INTERJECTIONS = FILLERS | listed(
    """yes no okay hey hi hello goodbye bye thanks please sorry now then right alright wow oops whoops
    huh oi yo ahoy psst hush shh gee gosh boy careful morning evening night welcome congratulations"""
)

# Verbs after which a name is their object, or the subject of what they report.
TAKE_A_PERSON = inflected(
    """ask tell call see meet know like love hate help give show send bring take get find follow trust
    believe blame accuse suspect visit watch hear kiss hug hit kill hurt push pull pay owe marry miss
    want need let make invite contact email phone ring text warn remind thank greet support back elect
    choose pick prefer recommend suggest mean think say guess suppose reckon hope wish bet remember
    forget recognise recognize name join leave keep put hold carry catch chase feed wash dress tickle
    bite kick beat punch slap fight attack rob save rescue stop fetch buy sell teach hire sack arrest
    introduce mention describe examine face approach insult threaten praise offer lend hand throw
    draw wake scare bother annoy upset convince persuade bribe betray serve protect defend avoid fear
    admire respect include replace use consider inform notify reach spot notice touch cover drive lose
    murder shoot stab oppose crown dislike despise adore doubt expect understand interview appoint"""
) | listed(
    """told saw seen met knew known gave given shown sent brought took taken got found heard paid made
    chose chosen meant thought said forgot left kept held caught fed bit bitten fought bought sold
    taught lent threw drew woke drove lost shot"""
)

# Verbs as they open an order. A name before one of these is not its subject.
ORDERS = listed(
    """ask tell call see meet help give show send bring take get find follow trust believe watch hear
    listen look come go stop wait stay sit stand move run walk turn put hold keep leave let make try be
    open close shut lock unlock drop pick fetch carry hand pass lend pay buy sell eat drink read write
    say speak talk answer explain describe remember forget think guess check use push pull throw catch
    play sing dance count draw wash wipe clean finish hurry calm cheer relax wake vote support back join
    promise swear admit confess forgive excuse thank pardon lead meet warn spread kiss hug marry lie
    blow hang climb jump roll press touch feel smell taste lift bend step mind have do share behave"""
)

# Words that are abuse wherever they are aimed at somebody.
SLIGHTS = listed(
    """idiot idiots idiotic moron morons moronic imbecile cretin fool fools stupid dumb dumbass dummy
    halfwit dimwit nitwit twit dolt dunce oaf buffoon numbskull blockhead simpleton loser jerk creep
    freak scum scumbag swine pig rat worm toad snake weasel hag crone wretch cur lout slob ugly hideous
    useless worthless pathetic brainless witless spineless incompetent disgusting repulsive vile
    revolting despicable obnoxious annoying boring lame retard retarded garbage trash rubbish suck sucks
    stink stinks smelly filthy fat pompous arrogant clown muppet prat git pillock plonker tosser berk
    knave scoundrel cow donkey maggot vermin disgrace ignorant weirdo psycho dork nerd bimbo tramp"""
)
OBSCENITIES = listed(
    """fuck fucks fucking fucked fucker fuckers motherfucker shit shitty shite bullshit shithead bitch
    bitches bastard cunt twat wanker wank prick dick dickhead cock arse ass arsehole asshole jackass
    whore slut hoe skank piss bollocks bugger douche douchebag pussy tits boobs penis vagina blowjob cum
    horny anal rape faggot fag knob knobhead bellend slag nudes"""
)
OATHS = OBSCENITIES | listed("damn damned dammit bloody hell crap blasted goddamn")

# Callings that are forms of address whether or not anyone in the story follows them.
TRADES = listed(
    """waiter waitress barman barmaid barkeep bartender innkeeper landlord landlady shopkeeper doctor nurse
    constable sergeant captain officer inspector detective sheriff guard soldier driver clerk porter maid butler
    vicar reverend professor"""
)

GIVEN_NAMES = listed(
    """aaron adam alan albert alex alfred alice amanda amy andrew andy ann anna anne anthony arthur barbara
    barry becky ben bert beth betty bill billy bob bobby brian bruce carl carol caroline catherine charles
    charlie charlotte chris claire colin dan daniel dave david debbie dennis diana donald doris doug ed
    eddie edith edward eleanor elizabeth ellen emily emma eric frank gary george gordon greg hannah harold
    harry helen henry hugh ian jack jacob jake james jane janet jason jasper jeff jennifer jenny jerry
    jessica jill jim jimmy joan joe john johnny joseph josh julia julie karen kate katie keith ken kevin
    larry laura linda liz louise lucy luke maggie margaret maria martha martin mary matt matthew maud
    michael michelle mike molly nancy nick nora oliver olivia pam patrick paul pete peter phil rachel
    ralph rebecca richard rick robert roger ron ruth ryan sally sam sandra sara sarah scott simon sophie
    stan stephen steve susan ted thomas tim tom tommy tony victoria walter wendy william"""
)
