"""Families of words that hint at an act. They let the classifier carry an example over to words it never met."""

from textworld.language.speech import lexicon as lx
from textworld.language.speech.lexicon import inflected, listed

HARMS = inflected(
    """kill murder hurt harm punch kick beat slap smash break strangle throttle stab shoot hang drown burn
    destroy ruin crush cut gut skin flog whip thrash wring bury hunt expose report arrest sack fire suffer
    regret die bleed choke rot warn dare disappear vanish punish sue evict haunt torture hit knock snap"""
) | listed(
    """dead death grave coffin blood knife blade gun pistol sword fist fists teeth neck throat bones accident
    accidents police constable magistrate guards prison jail gaol bars gallows consequences revenge enemy
    unpleasant unfortunate pity shame broken shot burnt ashes else warning hell"""
)
WRONGS = inflected(
    """steal rob thieve lie cheat swindle forge betray poison murder kill frame rig bribe spy pocket pinch
    nick tamper sneak plot deceive trick con embezzle smuggle blackmail sabotage confess admit deny accuse
    blame suspect pretend hide cover"""
) | listed(
    """stole stolen took lying liar liars thief thieves crook crooks fraud traitor murderer killer culprit
    criminal guilty innocent fault responsible motive alibi missing caught coincidence hid robbery theft"""
)
UNKIND = inflected("hate despise loathe detest disgust sicken reek bore annoy") | listed(
    """awful terrible horrible horrid dreadful nasty rude worst waste failure joke pitiful miserable tedious
    dull dreary dim thick dense lazy vain smug petty greedy selfish coward cowardly ridiculous silly daft crazy
    insane mad nuts hopeless insufferable unbearable contempt embarrassment nuisance pest brat filth junk dirt
    fake evil wicked cruel foul gross creepy sick weak feeble clueless mindless shut screw stuffed nobody"""
)
KIND = inflected("admire respect impress adore") | listed(
    """good great fine finest best better excellent wonderful marvellous splendid superb brilliant amazing
    awesome fantastic perfect clever smart wise brave kind generous honest talented skilled gifted helpful
    delicious nice delightful impressive remarkable genius credit talent gift masterly beautifully"""
)
TENDER = inflected("kiss love blush dance fancy marry cuddle flirt wink smile") | listed(
    """heart hearts eyes lips beautiful handsome gorgeous pretty lovely cute sexy charming darling sweetheart
    beauty moonlight moonlit romantic irresistible attractive ravishing stunning date single"""
)
DOUBTS = listed(
    "maybe perhaps possibly either unsure uncertain undecided idea clue guess sure certain know decide depends"
)
FALSE = listed(
    "false wrong incorrect untrue mistaken inaccurate invalid negative nonsense disagree erroneous"
)
TRUE = listed("true right correct accurate valid affirmative exactly indeed agree agreed fact truth yes")
GRATEFUL = inflected("thank appreciate oblige owe") | listed("grateful thankful gratitude cheers indebted")
TALK = inflected("talk chat speak converse") | listed("conversation spoke discussion")
REGRETS = inflected("apologise apologize forgive regret pardon") | listed("sorry apology apologies ashamed")
VOWS = inflected("promise swear vow pledge guarantee assure") | listed("word oath honour")

FAMILIES = {
    "harm": HARMS,
    "wrong": WRONGS,
    "unkind": UNKIND,
    "kind": KIND,
    "tender": TENDER,
    "doubt": DOUBTS,
    "false": FALSE,
    "true": TRUE,
    "grateful": GRATEFUL,
    "talk": TALK,
    "regret": REGRETS,
    "vow": VOWS,
    "slight": lx.SLIGHTS,
    "obscenity": lx.OBSCENITIES,
}
ABUSE = lx.SLIGHTS | lx.OBSCENITIES
HOSTILE_WORDS = ABUSE | HARMS | WRONGS | UNKIND
