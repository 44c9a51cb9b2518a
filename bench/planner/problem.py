"""The types of `backend/domain/src/planner/problem.rs`, which says what each field means."""

from dataclasses import dataclass
from typing import Any

FOR_EVER = 2**31 - 1
# These are constants in the planner, so its JSON doesn't hold them.
SAME_SEASON_DAYS = 180
PLANTS_IN_PLANTING = 50_000
ROUNDING = 1e-9


@dataclass(frozen=True)
class Stay:
    kind: int
    crop: int
    family: int
    stature: str
    is_perennial: bool
    may_be_resown: bool
    first_day: int
    until: int
    rests_until: int


@dataclass(frozen=True)
class Standing:
    cells: int
    stay: Stay


@dataclass(frozen=True)
class Shadow:
    other_lane: int
    cells_by_other_cell: list[int]


@dataclass(frozen=True)
class Lane:
    cell_count: int
    cell_cm: float
    width_cm: float
    widest_spacing_cm: float
    usable: int
    gone_from: int
    shelter: int
    standing: list[Standing]
    families_of_other_years: list[list[int]]
    near: list[int]
    shaded_by: list[Shadow]
    shades: list[Shadow]


@dataclass(frozen=True)
class Kind:
    spacing_cm: float
    clashes_with: list[int]


@dataclass(frozen=True)
class Choice:
    stay: Stay
    shelter: int
    sun: int
    cost_per_plant: int


@dataclass(frozen=True)
class ValueStep:
    plants: int
    value_per_plant: int


@dataclass(frozen=True)
class Sowing:
    wish: int
    year: int
    wanted: int
    least_in_strip: int
    least_across: int
    most_strips: int
    value_steps: list[ValueStep]
    choices: list[Choice]


@dataclass(frozen=True)
class Costs:
    strip: int
    family_in_lane: int
    further_family_in_lane: int
    family_back_in_lane: int
    annuals_beside_perennials: int
    whole_sowing_bonus: int


@dataclass(frozen=True)
class Strip:
    sowing: int
    choice: int
    lane: int
    first_cell: int
    cell_count: int
    plants: int

    @property
    def cells(self) -> int:
        return ((1 << self.cell_count) - 1) << self.first_cell


@dataclass(frozen=True)
class Problem:
    lanes: list[Lane]
    kinds: list[Kind]
    sowings: list[Sowing]
    lanes_of_wish: list[list[int]]
    sunny_lanes: list[list[bool]]
    costs: Costs

    def stay(self, strip: Strip) -> Stay:
        return self.sowings[strip.sowing].choices[strip.choice].stay


def read_problem(json: Any) -> Problem:
    """A field that the planner has gained is an error here, since it may be a rule or a cost that is not modelled."""
    return Problem(
        **json
        | {
            "lanes": [read_lane(lane) for lane in json["lanes"]],
            "kinds": [Kind(**kind) for kind in json["kinds"]],
            "sowings": [read_sowing(sowing) for sowing in json["sowings"]],
            "costs": Costs(**json["costs"]),
        }
    )


def read_lane(json: Any) -> Lane:
    standing = [Standing(crop["cells"], read_stay(crop["stay"])) for crop in json["standing"]]
    shadows = {side: [Shadow(**shadow) for shadow in json[side]] for side in ("shaded_by", "shades")}
    return Lane(**json | shadows | {"standing": standing})


def read_sowing(json: Any) -> Sowing:
    steps = [ValueStep(**step) for step in json["value_steps"]]
    choices = [Choice(**without(each, "start", "ripe") | {"stay": read_stay(each["stay"])}) for each in json["choices"]]
    return Sowing(**without(json, "priority") | {"value_steps": steps, "choices": choices})


def read_stay(json: Any) -> Stay:
    return Stay(first_day=json["from"], **without(json, "from"))


def without(json: Any, *keys: str) -> Any:
    return {key: value for key, value in json.items() if key not in keys}
