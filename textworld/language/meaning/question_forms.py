"""The shapes of questions. The first that fits wins. `x` is what is asked about and `y` the second party."""

PREAMBLE = (
    "((so|and|but|well|then|now|please|just|okay|say|also|by the way|out of (interest|curiosity)|one more thing|quick question"
    "|[(can|could|would|will) you [(please|kindly|possibly)]] (tell|remind|show) (me|us) [please] (?=wh|how|if_)"
    "|(can|could|would|will) you [(please|kindly)] (?=tell_|describe_|explain_|point_|direct_|give_me_dir|show_me_the_way)"
    "|[(do|would|might)] you [happen to] (know|remember|recall|have any idea) (?=wh|how|if_)|any (idea|clue) (?=wh|how|if_)"
    "|(does|would) <any> [here] know (?=wh|how|if_)|i (was|am) [just] (wondering|curious) (?=wh|how|if_)|i wonder (?=wh|how|if_)"
    "|i (want|need|would like|would love) to (know|ask) (?=wh|how|if_)|(may|can|could) i ask [you] (?=wh|how|if_|about_)"
    "|(do|would) you mind (telling me|if i ask|me asking)))+"
)
TRAILER = (
    "(please|then|anyway|exactly|at all|by any chance|by the way|if (i may ask|you do not mind [me asking])|again|for me"
    "|do you (know|think)|these days|lately|recently|right now|at the moment|nowadays|though)+$"
    "|(the hell|on earth|the devil|exactly|the fuck|actually|really (?!$))"
)

_ROUND = "[(around|round|about)] [(here|town|in town|in these parts|anywhere|nearby|now|today|at)]"
_BACK = "(support|back|favour|favor|prefer|vote for|voting for|supporting|backing|side with|siding with|root for|rooting for)"
_THINK = "(think|feel|make|reckon|say)"
_FOLK = "(people|folk|everyone|everybody|the (town|people|townsfolk|crowd|village|city|public|locals)|most people)"
_NEWS = "(news|gossip|rumours?|rumors?|scandal|word|talk|stories|dirt|latest)"
_KIN = (
    "(wife|husband|spouse|sons?|daughters?|child|children|kids|family|father|mother|parents|brothers?|sisters?|siblings"
    "|relatives|relations|kin|uncle|aunt|nephew|niece|cousins?|heir)"
)

_FORMS = {
    "time": [
        "what time (is it|it is|do you (have|make it)) [now]|what is the (time|hour|date|day) [now]|what (day|hour) (is it|it is)",
        "[(do you have|have you got|have you|got|do you know|tell me)] the time|how late is it|is it late",
    ],
    "wellbeing": [
        "how (are|have) you [been] [(doing|feeling|keeping|getting on|holding up)] [today]|how is (it going|life|your day [going]|everything|business)",
        "are you [feeling] (okay|alright|all right|well|ill|unwell|upset|sad|happy|tired|angry|hurt|worried)|how (do you feel|are things|goes it)",
        "what is (wrong|the matter|troubling you|bothering you) [with you]|is (something|anything) (wrong|the matter)|you (okay|alright)",
        "how (is|has) {x:PERSON} [been] [(doing|feeling|keeping)]|is {x:PERSON} (okay|alright|all right|well)",
    ],
    "recall": [
        "(do you|you) (remember|recognise|recognize|know) (me|my name)|what is my name|who (am i|i am)|have we met [before]",
        "what (did|have) i [just] (tell|told|say|said|promise|promised|ask|asked) …|what i (said|told you) …|what (were|was) (we|i) (talking about|saying)",
    ],
    "source": [
        "who (told you|says|said) [(that|so|this|it)]|says who|how (do|did|would|can|could) you (know|find out|tell) [(that|this|it)]",
        "(where|who) did you (hear|get|learn) (that|this|it) [from]|what is your (source|evidence|proof)|(did you see|can you prove) (it|that) [yourself]",
        "who told you about {x}|(do you have|have you [got]|is there|got) [any] (proof|evidence) …|(according to|from) <who>",
    ],
    "objection": [
        "what (would|will|could|might) [it take to] (change your mind|convince you|persuade you|win you …|make you (change|reconsider|switch) …)",
        "how (can|could|do) i (change your mind|convince you|persuade you|win you …)|what (would|will) it take …|what is (stopping you|holding you back) …",
        "what (do you have|have you [got]) against {x}|why (do|will|would) you not " + _BACK + " {x}|why not {x:PERSON}",
    ],
    "influence": [
        "<who> [<aux>] {x} (listens?|turns?|looks? up|go|goes) to [for (advice|counsel)]|<who> [<do>] {x} (trusts?|respects?|heeds?|rely on) [[the] most]",
        "who (has|holds) ({x} 's|{y:your|his|her}) ear|whose (advice|word|opinion|counsel) [<do>] {x:<p>} \\w+ …",
        "who [(can|could)] (advises?|influences?|sways?|persuade|convince|has (influence|sway) (over|with|on)|has the ear of|is close to) {x}",
        "how (can|could|do|should) i (persuade|convince|influence|sway|win over|get through to) {x}|who (matters|has influence|has power) …",
    ],
    "mood": [
        f"(which way|how|where) <aux> {_FOLK} (leaning|lean|feeling|feel|voting|vote|stand|going) …|<who> <aux> {_FOLK} ({_BACK}|want|for) …",
        f"what is the (mood|feeling|general opinion|public opinion) …|who (is|will) [going to] (win|winning|ahead|leading|more popular) …|what <do> {_FOLK} think",
    ],
    "side": [
        f"(<who>|which [(side|one|candidate|\\w+)]) [<aux>] {{x:<p>}} [going to] ({_BACK}|for|with|want [(to win|as \\w+|for \\w+)]|supports|backs|favours) …",
        "(whose|which|what) side (<be> {x:<p>}|{y:<p>} <be>) [on] …|where <do> {x:<p>} stand …|how (will|would) {x:<p>} vote …",
        f"(<do>|<be>) {{x:<p>}} ({_BACK}|for|against|with) {{y:PERSON}} …|<be> {{x:<p>}} on {{y:PERSON}} 's side|who should (be|rule|win|inherit|lead|succeed) …",
    ],
    "secret": [
        "what (<be> {x:<p>}|{y:<p>} <be>) (hiding|keeping from me|not telling me) …|<be> {x:<p>} (hiding|keeping) (something|anything) …",
        "(<do>|have|has) {x:<p>} [(have|got|know)] (any|a) secrets?|[(tell me|what is|know|any)] [(a|your|any)] secrets?|what is {x:PERSON} 's secret",
    ],
    "advice": [
        "what (should|shall|can|do|must|ought) i [to] do [(now|next|here|first)] [about {x}]|what (now|next)|what i should do …",
        "[(do you have|have you [got]|got|give me|can you give me|i need|what is)] [(any|some|a|your)] (advice|suggestions?|tips?|hints?|ideas) [for me] [(on|about) {x}]",
        "what (would|do) you (do|suggest|advise|recommend) …|(where|how) (should|do|shall) i (start|begin)|<who> (should|can|could) i (talk|speak) (to|with) …",
        "<who> (should|can|could) i (ask|see) [about {x}]|where should i go …|who (would|might) know …",
    ],
    "want": [
        "what [<do>] {x:<p>} (wants?|needs?|desires?|cares? about) [(most|from me|in life)]|what (matters|is important) [most] to {x:<p>}",
        "[how] (can|may|could) i (help|assist|be of (help|service|use)) [{x:<p>}] [(with anything|out|somehow)]|what can i do (for {x:<p>}|to help …)",
        "is there (anything|something) (i can do|you (need|want)) …|[do] [you] (need|want) (anything|something|[(any|some)] help|a hand|a favour) …",
        "[(do you have|have you [got]|got|is there)] any (work|jobs?|errands?|tasks?|quests?) [for me]|what <be> {x:<p>} after|anything i can do …",
    ],
    "present": [
        "who [else] (was|were|has been|is|came|went|goes|comes) [(in|at|into|to|by|through|near)] {x:here|there|the …|around}",
        "<who> [else] (did|have) you (see|seen|notice|meet) [(in|at|near)] [{x}]|who [else] (was|is) (around|about|with you|present)",
        "(did|have) you (see|seen|notice|noticed) <any> [(else|suspicious|strange|odd)] [(in|at|near|go into|enter|leave)] [{x}]",
        "(was|has|did|is) [there] <any> [else] [(been|come|go|pass)] [(in|at|into|to|by|through)] {x:here|there|the …}",
    ],
    "whereabouts": [
        "where (was|were) {x}|where {x:<p>} (was|were)|where (has|have) {x:<p>} been|what (was|were) {x:<p>} (doing|up to) …",
        "(was|were) {x:<p>} ((in|at|near) {y}|here|there)|(do you have|what is your) [an] alibi",
    ],
    "self.origin": ["where (are|do) you [come] from …|where were you born|where did you grow up|are you (from (here|around here)|local)"],
    "self.home": ["where (do you|you) (live|sleep|stay)|do you live …|where is your (home|house)"],
    "self.work": ["what (do you|you) do [(here|for (a living|work)|all day)]|what is your (job|trade|work|occupation|profession|role) …|(where do|do) you work …"],
    "self.doing": ["what (are you|you are) (doing|up to|waiting for) …|(why are you|what brings you) here|where are you (going|off to|headed)"],
    "self.age": ["how old (are you|you are)|what is your age|when (were you born|is your birthday)"],
    "self.weather": ["(how|what) is the weather …|(is it|will it) [going to] (rain|raining|snow|snowing|sunny|cold|hot) …"],
    "self.joke": ["[(tell me|do you know|know|got)] (a|any|another) [(good|funny)] jokes?"],
    "self.love": ["are you (married|single|in love|seeing <any>|engaged|spoken for)|do you have a (wife|husband|girlfriend|boyfriend|lover|sweetheart)"],
    "self.family": [f"(do you have|have you [got]|got|how many) [(a|any)] {_KIN} …"],
    "way": [
        "how [<can>] (i|we|one|you) [<can>] (get|go) (to|into|in|out of) {x}|how to (get to|reach|find) {x}|how <can> i (reach|find) {x}",
        "(which|what) (way|direction) (is|to|do i go (for|to)) {x}|[(what is|which is|show me|tell me|do you know|is this)] the [(best|quickest|right)] (way|road) to {x}",
        "(point|direct) me (to|towards) {x}|[(give me|i need)] directions to {x}|how far [away] is [it to] {x}",
    ],
    "hours": [
        "(when|what time) [<aux>] {x} [<aux>] (opens?|closes?|shuts?|closed|[be] (here|back|in|home)|arrives?|returns?|comes?|coming|get (here|back)|leaves?|starts?|begins?|due) [(back|here|up)]",
        "is {x} [still] (open|closed|shut) [(now|yet)]|what are (the [opening] hours (of|for|at) {x}|{y} 's hours)|when (can|could) i (see|find|meet|visit) {x}|(when|what time) is {x}",
    ],
    "where": [
        f"where [<can>] (i|we|one) [<can>] (find|get|buy|see|meet|look for) {{x}}|where to find {{x}}|where (is|are|am) {{x}} [(hiding|kept|hidden|going|staying|located)] {_ROUND}",
        "where (did|has|have|does|do|would|might|could|will) {x} (go|gone|got|get|be|live|work|stay|sleep|run|hang out|usually be) [(off|to)] [to]",
        f"where {{x}} (is|are|went|has gone|lives|works|(might|could|would|will) be) {_ROUND}|[(have|has|did)] (you|<any>) [happen to] (seen|see|spotted|spot|come across|run into) {{x}} {_ROUND}",
        f"seen {{x}} {_ROUND}|(i am|we are) (looking|searching) for {{x}}|looking for {{x}}|i (need|want|have|am trying) to (find|locate) {{x}}|i (can not|cannot) find {{x}}",
        "is {x} (here|around|about|in|nearby|at home) [(here|somewhere|anywhere)]|any sign of {x}|which way did {x} go|(who has [got]|help me find) {x:the …|PERSON}",
        "is {x:PERSON} (in|at) {y:the …}|is there {x:(a|an) …} (here|nearby|(near|around|round) here|in town)|where {x:PERSON|the \\w+}",
    ],
    "owner": [
        "whose (is|are) {x}|whose {x} (is|are) (this|that|it|these|those|they)|who (owns|runs|keeps) {x}|<who> <do> {x} belong to",
        "(is|are) {x} (yours|PERSON 's)|<do> {x} belong to <p>|who is the owner of {x}|is (this|that) your {x}|to whom <do> {x} belong|who {x} belongs to",
    ],
    "price": [
        "how much [(is|are|for|do you (want|charge|ask) for|would you take for)] {x} [(cost|costs|worth|is)]|how much",
        "what <do> {x} cost|what is the (price|cost) [(of|for) {x}]|what (is|are) {x} worth|what (do|would) you (want|take|charge) for {x}|is {x} for sale",
    ],
    "wares": [
        "what [<aux>] {x:<p>} (sells?|selling|stock|carry|carrying|holding|(have|got) [got] [(for sale|to sell|on you|there|in stock)])|what is (for sale|on offer|on the menu)",
        "[(do you have|have you [got]|got|is there)] anything (for sale|to sell)|what can i buy …|(show me|can i see) your (wares|goods|stock)|do you sell {y}",
    ],
    "kin": [
        f"(is|was) {{x:PERSON}} (married|single|engaged|widowed)|<do> {{x:PERSON}} have [(a|any)] {_KIN}|has {{x:PERSON}} [got] (a|any) {_KIN}",
        "[how] <be> {x:<p>} and {y:<p>} (related|married|family|kin)|[how] <be> {x:<p>} (related|married) to {y:<p>}|<who> <be> {x:<p>} (married|related) to",
        f"who <be> {{x:PERSON}} 's {_KIN}|(what|who) <be> {{x:PERSON}} to {{y:<p>}}|is {{x:PERSON}} (your|{{y:PERSON}} 's) {_KIN}",
    ],
    "opinion": [
        f"(what|how) [<do>] {{y:<p>}} ({_THINK}|thinks|feels) (of|about|towards) {{x}}|what is (your|{{y:PERSON}} 's) [honest] (opinion|view|take|impression) (of|on|about) {{x}}",
        "[how] <do> {y:<p>} (like|trust|love|hate|dislike|respect|admire|fancy|believe|approve of|get (on|along) with|care for) {x}|<do> {y:<p>} and {x:<p>} get (on|along)",
        "<be> {y:<p>} (fond of|friends with|close to|afraid of|angry with|a friend of|happy with) {x}|[(any|your|what are your)] (thoughts|opinion|views) (on|of|about) {x}",
        "(can|should) (i|we) (trust|believe|rely on) {x}|(is|can) {x:PERSON} [be] [a] (trustworthy|trusted|honest|reliable|nice|kind|good|bad|any good|decent) [(man|woman|person|sort)]",
        "what <be> {x:PERSON} like|what (sort|kind) of (man|woman|person) is {x}|what do you think",
    ],
    "news": [
        f"[(what is|is there|do you have|have you [(got|heard)]|got|heard|do you know|know|tell me|give me|share)] [(the|any|some|a)] [(latest|good|juicy|other|more|interesting|new|local)] {_NEWS} ((about|on|of|from) {{x}}|{_ROUND})",
        f"what is (new|happening|going on|up) (with {{x}}|{_ROUND})|what (have you heard|do you hear|(are|do) (people|they|folk) (saying|say)) [(about|of) {{x}}]",
        f"[(have you|did you|has|is)] [(heard|hear|seen|see|noticed|notice)] anything [(new|interesting|odd|strange|unusual|suspicious|else)] [(happened|happening|going on)] ((about|of|from) {{x}}|{_ROUND})",
        f"what [has] happened {_ROUND}|what (did i miss|do you know|did you see|else)",
    ],
    "culprit": ["who (did|done|could have done|would do) (it|this|that)|<who> do you suspect|who (is|was) (it|responsible|to blame|guilty|behind (it|this|that)|the culprit)"],
    "who": [
        "who (is|are|was|might) {x} [be]|who {x} (is|are)|what is {x:your|his|her} name|what is {x} 's name|what (is|are) {x} called",
        "(what (do|should|shall|can|may) (i|they|people) call|do you know|have you met|are you acquainted with) {x:<p>}|[(tell me|may i (have|ask|know)|can i (have|get)|do you have)] ({x:your}|a) name",
        "what {x:your} name is|and {x:you} are|what <do> {x:PERSON} (do|look like) [for a living]|introduce {x:yourself}|are {x:you} PERSON",
    ],
    "why": ["why [(not|so|is that|ever not)]|how (come|so)|what for|why (do|did|would) you (say|think|do) (that|so|it)|what makes you (say|think) (that|so)|why {x}"],
    "about": [
        "[(what|is there anything) (can|could) you] (tell|teach) (me|us) [(more|something|anything|everything|all|a (bit|little) [more]|what you know)] (about|of) {x}",
        "[(what [else]|how much)] [do] you know [(anything|something|much)] (about|of) {x}|(know anything|(have|did) you [ever] (heard|hear)|ever heard) (about|of) {x}",
        "(let us|can we|i (want|would like|need) to) (talk|speak|chat|ask|know|hear|learn) [(to you|you|more)] about {x}|(describe|explain|about|let us discuss) {x}",
        "what is (the (story|deal|matter)|up|wrong) (with|of|behind) {x}|what (happened|became) (to|of|at|in|with) {x}|i am (curious about|interested in) {x}",
        "what (is|are|was) {x:(the|a|an|this|that|these|those|it|PERSON) …} [(for|about|like)]|what (is|are) {x:\\w+}",
    ],
}  # fmt: skip


def _alternatives(pattern: str) -> list[str]:
    """Split at its outermost bars, as one expression can't capture two parts under one name."""
    found, depth = [""], 0
    for char in pattern:
        depth += (char in "([{") - (char in ")]}")
        found[-1:] = [found[-1], ""] if char == "|" and not depth else [found[-1] + char]
    return found


FORMS = [
    (label, form) for label, patterns in _FORMS.items() for each in patterns for form in _alternatives(each)
]
