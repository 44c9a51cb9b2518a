//! Outlines in an object's local frame: `+x` is east and `-y` is north.

use geo::{Area, Contains, Coord, LineString, Polygon, Validation};

/// `[x, y]` in centimetres.
pub type Point = [f64; 2];

/// Lengths this close count as equal, so that 8 × 30.48 fits in 243.84.
pub const EPSILON: f64 = 1e-6;

/// Drops float noise, which would otherwise triple the size of a planting's JSON.
pub fn tidy(cm: f64) -> f64 {
    (cm * 1e6).round() / 1e6 + 0.0
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub fn centred([x, y]: Point, width: f64, height: f64) -> Self {
        Self { min: [x - width / 2.0, y - height / 2.0], max: [x + width / 2.0, y + height / 2.0] }
    }

    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let empty = Self { min: [f64::INFINITY; 2], max: [f64::NEG_INFINITY; 2] };
        points.into_iter().fold(empty, |Self { min, max }, [x, y]| Self {
            min: [min[0].min(x), min[1].min(y)],
            max: [max[0].max(x), max[1].max(y)],
        })
    }

    pub fn size(&self) -> Point {
        [self.max[0] - self.min[0], self.max[1] - self.min[1]]
    }

    pub fn centre(&self) -> Point {
        [self.min[0].midpoint(self.max[0]), self.min[1].midpoint(self.max[1])]
    }

    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let both = Self {
            min: [self.min[0].max(other.min[0]), self.min[1].max(other.min[1])],
            max: [self.max[0].min(other.max[0]), self.max[1].min(other.max[1])],
        };
        both.size().iter().all(|side| *side > EPSILON).then_some(both)
    }

    /// The east and south edges are left out, so that neighbouring regions never share a plant.
    pub fn holds(&self, point: Point) -> bool {
        (0..2).all(|axis| (self.min[axis]..self.max[axis]).contains(&(point[axis] + EPSILON)))
    }

    /// The centres of an `n` × `n` grid of cells.
    pub fn samples(self, n: u32) -> impl Iterator<Item = Point> {
        let at =
            move |axis: usize, step: u32| self.min[axis] + self.size()[axis] * (f64::from(step) + 0.5) / f64::from(n);
        (0..n * n).map(move |cell| [at(0, cell % n), at(1, cell / n)])
    }

    pub fn envelope(&self) -> rstar::AABB<Point> {
        rstar::AABB::from_corners(self.min, self.max)
    }
}

#[derive(Debug, Clone)]
pub enum Outline {
    Rect { half: Point },
    Ellipse { half: Point },
    Polygon(Polygon),
}

impl Outline {
    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Rect { half } | Self::Ellipse { half } => Bounds { min: half.map(|side| -side), max: *half },
            Self::Polygon(_) => Bounds::around(self.corners()),
        }
    }

    /// The outline as a polygon; an ellipse has 48 corners.
    pub fn corners(&self) -> Vec<Point> {
        match self {
            &Self::Rect { half: [x, y] } => vec![[-x, -y], [x, -y], [x, y], [-x, y]],
            &Self::Ellipse { half: [x, y] } => (0..48)
                .map(|step| (f64::from(step) * std::f64::consts::TAU / 48.0).sin_cos())
                .map(|(sin, cos)| [x * cos, y * sin])
                .collect(),
            Self::Polygon(shape) => shape.exterior().coords().skip(1).map(|c| [c.x, c.y]).collect(),
        }
    }

    /// How far inside the edge a point is; negative outside.
    pub fn depth(&self, [x, y]: Point) -> f64 {
        let signed = |inside: bool, to_edge: f64| if inside { to_edge } else { -to_edge };
        match self {
            Self::Rect { half } => (half[0] - x.abs()).min(half[1] - y.abs()),
            Self::Ellipse { half } => {
                signed((x / half[0]).hypot(y / half[1]) <= 1.0, to_ellipse(*half, [x.abs(), y.abs()]))
            }
            Self::Polygon(shape) => {
                let point = Coord { x, y };
                let edges = shape.exterior().lines();
                let nearest = edges
                    .map(|edge| geo::Distance::distance(&geo::Euclidean, point, &edge))
                    .fold(f64::INFINITY, f64::min);
                signed(shape.contains(&point), nearest)
            }
        }
    }

    /// The relative cost of one call of `depth`.
    pub fn cost(&self) -> usize {
        match self {
            Self::Rect { .. } => 1,
            Self::Ellipse { .. } => 8,
            Self::Polygon(shape) => shape.exterior().0.len(),
        }
    }
}

/// The distance from a point in the first quadrant to an ellipse's edge. Each round moves a guess
/// to where the line from its centre of curvature to the point meets the edge.
fn to_ellipse([a, b]: Point, [x, y]: Point) -> f64 {
    if (a - b).abs() < EPSILON {
        return (a - x.hypot(y)).abs();
    }
    let mut unit = [std::f64::consts::FRAC_1_SQRT_2; 2];
    for _ in 0..8 {
        let centre = [(a * a - b * b) * unit[0].powi(3) / a, (b * b - a * a) * unit[1].powi(3) / b];
        let reach = distance([a * unit[0], b * unit[1]], centre) / distance([x, y], centre).max(EPSILON);
        let next = [
            ((centre[0] + (x - centre[0]) * reach) / a).clamp(0.0, 1.0),
            ((centre[1] + (y - centre[1]) * reach) / b).clamp(0.0, 1.0),
        ];
        let length = next[0].hypot(next[1]);
        if length > EPSILON {
            unit = next.map(|part| part / length);
        }
    }
    distance([a * unit[0], b * unit[1]], [x, y])
}

pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Polygon {
    Polygon::new(LineString::from_iter(corners), Vec::new())
}

/// Whether the corners enclose some ground without the edge crossing itself.
pub fn is_simple(corners: &[Point]) -> bool {
    let shape = polygon(corners.iter().copied());
    shape.unsigned_area() > EPSILON && shape.is_valid()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_in_an_ellipse_matches_a_search_along_its_edge() {
        let outline = Outline::Ellipse { half: [150.0, 40.0] };
        for point in outline.bounds().samples(9) {
            let nearest = (0..20_000)
                .map(|step| (f64::from(step) * std::f64::consts::TAU / 20_000.0).sin_cos())
                .map(|(sin, cos)| distance(point, [150.0 * cos, 40.0 * sin]))
                .fold(f64::INFINITY, f64::min);
            assert!((outline.depth(point).abs() - nearest).abs() < 0.01, "{point:?}");
        }
    }

    #[test]
    fn a_bow_tie_and_a_line_are_not_simple() {
        assert!(is_simple(&[[0.0, 0.0], [9.0, 0.0], [0.0, 9.0]]));
        assert!(!is_simple(&[[0.0, 0.0], [9.0, 9.0], [9.0, 0.0], [0.0, 5.0]]));
        assert!(!is_simple(&[[0.0, 0.0], [4.0, 4.0], [9.0, 9.0]]));
    }
}
