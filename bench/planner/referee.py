"""Checks and scores a plan, whoever made it. It shares no code with the planner or with the solver's model."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from problem import FOR_EVER, PLANTS_IN_PLANTING, ROUNDING, SAME_SEASON_DAYS, Problem, Standing, Stay, Strip


@dataclass(frozen=True)
class Shortfall:
    """What a plan loses against one that meets every wish at no cost."""

    unmet_value: int
    choices: int
    strips: int
    families_in_lanes: int
    annuals_beside_perennials: int

    @property
    def total(self) -> int:
        return self.unmet_value + self.choices + self.strips + self.families_in_lanes + self.annuals_beside_perennials


def ideal_score(problem: Problem) -> int:
    steps = [step for sowing in problem.sowings for step in sowing.value_steps]
    bonuses = len(problem.sowings) * problem.costs.whole_sowing_bonus
    return sum(step.plants * step.value_per_plant for step in steps) + bonuses


def score(problem: Problem, strips: list[Strip]) -> int:
    return ideal_score(problem) - shortfall(problem, strips).total


def shortfall(problem: Problem, strips: list[Strip]) -> Shortfall:
    costs = problem.costs
    planted = Counter[int]()
    choice_costs = 0
    families_by_lane_and_year = defaultdict(set)
    with_perennials = set()
    for index, lane in enumerate(problem.lanes):
        if any(crop.cells and crop.stay.is_perennial and crop.stay.until == FOR_EVER for crop in lane.standing):
            with_perennials.add(index)
    for strip in strips:
        sowing, stay = problem.sowings[strip.sowing], problem.stay(strip)
        planted[strip.sowing] += strip.plants
        choice_costs += strip.plants * sowing.choices[strip.choice].cost_per_plant
        if stay.is_perennial:
            with_perennials.add(strip.lane)
        else:
            families_by_lane_and_year[strip.lane, sowing.year].add(stay.family)

    unmet_value = 0
    for index, sowing in enumerate(problem.sowings):
        missing = sowing.wanted - planted[index]
        if missing > 0:
            unmet_value += costs.whole_sowing_bonus
        for step in reversed(sowing.value_steps):
            unmet_value += min(missing, step.plants) * step.value_per_plant
            missing -= min(missing, step.plants)

    family_costs = 0
    for families in families_by_lane_and_year.values():
        family_costs += len(families) * costs.family_in_lane + (len(families) - 1) * costs.further_family_in_lane
    years_by_lane_and_family = Counter[tuple[int, int]]()
    for (lane_index, year), families in families_by_lane_and_year.items():
        years_by_lane_and_family.update((lane_index, family) for family in families)
        resting = families.intersection(problem.lanes[lane_index].families_of_other_years[year])
        family_costs += len(resting) * costs.family_back_in_lane
    family_costs += sum(years - 1 for years in years_by_lane_and_family.values()) * costs.family_back_in_lane
    mixed_lanes = with_perennials & {lane for lane, _ in families_by_lane_and_year}
    mixing_costs = len(mixed_lanes) * costs.annuals_beside_perennials
    return Shortfall(unmet_value, choice_costs, len(strips) * costs.strip, family_costs, mixing_costs)


def broken_rules(problem: Problem, strips: list[Strip]) -> list[str]:
    broken = []
    crops_by_lane = [list(lane.standing) for lane in problem.lanes]
    crops = [Standing(strip.cells, problem.stay(strip)) for strip in strips]
    for strip, crop in zip(strips, crops, strict=True):
        crops_by_lane[strip.lane].append(crop)
    for strip, crop in zip(strips, crops, strict=True):
        faults = [*faults_alone(problem, strip), *faults_with_others(problem, strip.lane, crop, crops_by_lane)]
        broken += [f"{strip} {fault}" for fault in faults]
    for index, sowing in enumerate(problem.sowings):
        its_plants = [strip.plants for strip in strips if strip.sowing == index]
        if len(its_plants) > sowing.most_strips or sum(its_plants) > sowing.wanted:
            broken.append(f"Sowing {index} has too many strips or plants: {its_plants}")
    return broken


def faults_alone(problem: Problem, strip: Strip) -> Iterator[str]:
    sowing, lane = problem.sowings[strip.sowing], problem.lanes[strip.lane]
    choice = sowing.choices[strip.choice]
    spacing_cm = problem.kinds[choice.stay.kind].spacing_cm
    across = max(int(lane.width_cm / spacing_cm + ROUNDING), 1) if spacing_cm <= lane.widest_spacing_cm else 0
    rows = int(strip.cell_count * lane.cell_cm / spacing_cm + ROUNDING)
    if strip.cell_count == lane.cell_count:
        rows = max(rows, 1)

    if strip.lane not in problem.lanes_of_wish[sowing.wish]:
        yield "is in a lane that its wish may not use"
    if strip.first_cell + strip.cell_count > lane.cell_count or strip.cells & ~lane.usable:
        yield "is on cells that can't be used"
    if choice.stay.until > lane.gone_from:
        yield "outlasts its bed"
    if choice.shelter != lane.shelter or not problem.sunny_lanes[choice.sun][strip.lane]:
        yield "lacks its shelter or its sun"
    if across < sowing.least_across:
        yield "is in too narrow a lane"
    if not sowing.least_in_strip <= strip.plants <= min(rows * across, PLANTS_IN_PLANTING):
        yield "has too few plants or too many"


def faults_with_others(problem: Problem, index: int, crop: Standing, by_lane: list[list[Standing]]) -> Iterator[str]:
    lane, stay = problem.lanes[index], crop.stay

    def growing_with_it(other_lane: int) -> list[Standing]:
        return [other for other in by_lane[other_lane] if other is not crop and share_a_day(stay, other.stay)]

    if any(other.cells & crop.cells for other in growing_with_it(index)):
        yield "is on ground that is taken"
    for other in by_lane[index]:
        if other is not crop and other.cells & crop.cells and follow_too_soon(stay, other.stay):
            yield "breaks the rotation"
    for near in lane.near:
        if any(other.stay.kind in problem.kinds[stay.kind].clashes_with for other in growing_with_it(near)):
            yield "has a bad neighbour"
    for own_stature, other_stature, shadows in [("Low", "Tall", lane.shaded_by), ("Tall", "Low", lane.shades)]:
        for shadow in shadows if stay.stature == own_stature else []:
            in_line = sum(1 << cell for cell, cells in enumerate(shadow.cells_by_other_cell) if cells & crop.cells)
            for other in growing_with_it(shadow.other_lane):
                if other.stay.stature == other_stature and other.cells & in_line:
                    yield "casts shade or is in it"


def share_a_day(one: Stay, other: Stay) -> bool:
    return one.first_day < other.until and other.first_day < one.until


def follow_too_soon(one: Stay, other: Stay) -> bool:
    earlier, later = sorted([one, other], key=lambda stay: stay.first_day)
    is_resown = one.crop == other.crop and one.may_be_resown and other.may_be_resown
    is_succession = is_resown and later.first_day - earlier.first_day < SAME_SEASON_DAYS
    return one.family == other.family and later.first_day <= earlier.rests_until and not is_succession
