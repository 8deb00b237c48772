"""The constants of opinion flow, which a story sets under `[rules.town]`."""

from typing import Annotated

from msgspec import Meta

from textworld.story.fields import Count, Table, TimeOfDay, Unit
from textworld.story.town import Factor, Positive


class TownRules(Table, kw_only=True):
    """Constants of opinion flow."""

    round_minutes: Positive = 30
    """Game minutes in a round."""
    overshoot: Annotated[int, Meta(ge=0, le=6)] = 1
    """The extra steps that a radical takes when moving outwards."""
    expedience: Unit = 0.5
    """How much likelier a step is towards a side that serves all of one's motives."""
    reach_weight: Annotated[int, Meta(ge=1, le=100)] = 4
    """The weight of someone with `reach`, for each resident who listens to them."""
    tie_regard: Factor = 4
    """How closely ties follow regard: at 4, a tie is gone when regard has fallen by a quarter."""
    counsel: Unit = 0.3
    """The impact on regard of a trusted word for or against a third person."""
    persuasion: Factor = 1.25
    """The steps that a first argument is worth, if it meets the hearer's chief motive."""
    bare_appeal: Unit = 0.15
    """The share of that which an argument with no reason is worth."""
    far_fetched: Unit = 0.6
    """The share left to an argument that runs against what the sides are known to serve."""
    overhearing: Unit = 0.4
    """The share left to an argument or a claim that is overheard, or picked up from the crowd."""
    wear: Unit = 0.3
    """The share left each time that an argument is repeated."""
    nagging: Unit = 0.8
    """The share left for each earlier argument of any kind from the same person."""
    circle_discount: Unit = 0.2
    """How much cheaper someone is to persuade or bribe for each step that their circle leans that way."""
    price_swing: Unit = 0.15
    """How much cheaper things are for each step that a district leans to the buyer's side."""
    oratory: Factor = 0.5
    """The chance that a speech moves a listener whose chief motive it meets."""
    echo: Unit = 0.2
    """The chance that a resident who is won over wins each of those who listen to them."""
    crowd_wear: Unit = 0.6
    """The share left to a speech or a public claim for each that the speaker has lately made there."""
    backlash: Unit = 0.06
    """The share of a speech's force that turns against its side when the crowd is sick of the speaker."""
    crowd_recovery: Unit = 0.05
    """The share of that weariness which a district forgets in a round."""
    eavesdroppers: Unit = 0.08
    """The share of a room's crowd who overhear ordinary speech."""
    gossip: Unit = 0.03
    """The chance in a round that the juiciest rumour, fresh and fully believed, crosses an ordinary tie."""
    bare_word: Unit = 0.85
    """How far a crowd believes a claim for which the player has no grounds."""
    newsworthy: Unit = 0.3
    """The interest from which people pass a claim on to the crowd."""
    dull_denial: Unit = 0.7
    """The interest of a denial, as a share of its claim's."""
    partisan_denial: Unit = 0.4
    """How far a denial is believed when it comes from an agent, or from whomever the claim is about."""
    telling_rounds: Positive = 14
    """For how many waking rounds a resident repeats what they have heard."""
    stale_rounds: Positive = 12
    """The waking rounds in which a rumour loses half its interest."""
    most_rumours: Positive = 24
    """How many rumours the crowd keeps in mind. The stalest makes way."""
    rumour_sway: Factor = 2
    """The steps that a believed claim is worth, at an impact of 1 on the name of a side's person."""
    most_from_rumour: Annotated[float, Meta(gt=0, le=6)] = 2
    """The steps that all of someone's beliefs together can approach."""
    crowd_sway: Unit = 0.2
    """The share of a claim's worth that it has for a resident who hears it as common talk."""
    scandal_wear: Unit = 0.5
    """The share of that left for each other rumour that they have heard about the same person."""
    backer_share: Unit = 0.35
    """The share of its worth that a claim about one of a side's known backers has."""
    discredit: Factor = 2
    """The trust that a source loses when all of its audience have heard a claim with an impact of -1."""
    encounters: Count = 2
    """How many residents someone who is out and about talks with in a round."""
    indiscretion: Unit = 0.15
    """The chance in a round that such a person lets the crowd have a piece of news."""
    sounding_error: Unit = 0.04
    """How far someone's report of the mood strays by chance, and for each step of their own alignment."""
    noticed_shift: Factor = 0.15
    """The change in a district's mean alignment that the player notices in passing."""
    waking: tuple[TimeOfDay, TimeOfDay] = ("06:00", "23:00")
    """The hours between which the crowd is about."""
    passers_by: Annotated[int, Meta(ge=0, le=20)] = 2
    """The most residents who stand out from the crowd in a public room."""
    linger: Positive = 60
    """About how many minutes one stays."""
    most_faces: Count = 60
    """How many residents can have a name and a memory. Past that, passers-by are drawn from among them."""
    familiar: Unit = 0.35
    """The chance that a passer-by is one whom the player has spoken with before."""
