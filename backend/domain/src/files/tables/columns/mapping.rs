//! Choosing the field that each column is read as: by its header and its first cells, or as the user says.

use super::{header_text::PADDED_RANK, known_headers::fields_of, sample::ColumnSample};
use crate::{
    files::tables::{Field, TableKind, names::PlantPool},
    invalid::Invalid,
};

/// For each column its field, or `None` if it isn't read.
pub type Mapping = Vec<Option<Field>>;

pub fn is_mapped(mapping: &Mapping, field: Field) -> bool {
    mapping.contains(&Some(field))
}

/// Reads the `columns` parameter, such as `plant,,date`, for a table of `width` columns.
pub fn parse_mapping(kind: TableKind, parameter: &str, width: usize) -> Result<Mapping, Invalid> {
    let allowed = fields_of(kind);
    let mut mapping: Mapping = vec![None; width];
    for (column, name) in parameter.split(',').map(str::trim).enumerate() {
        if name.is_empty() {
            continue;
        }
        let Some(field) = name.parse::<Field>().ok().filter(|field| allowed.contains(field)) else {
            let names: Vec<&str> = allowed.iter().map(|field| field.as_str()).collect();
            return Err(Invalid::field("columns", format!("must name only: {}", names.join(", "))));
        };
        if column >= width {
            return Err(Invalid::field("columns", format!("names more than the file's {width} columns")));
        }
        let may_repeat = field == Field::Notes || field.is_harvest_column();
        if !may_repeat && is_mapped(&mapping, field) {
            return Err(Invalid::field("columns", format!("names {field} twice")));
        }
        mapping[column] = Some(field);
    }
    // A column for each crop already gives the plant and the amount, and one for each day the date and the amount.
    refuse_beside(&mapping, Field::CropAmount, &[Field::Plant, Field::Amount, Field::Ounces, Field::Count])?;
    let given_by_days = [Field::Date, Field::Amount, Field::Ounces, Field::Count, Field::CropAmount];
    refuse_beside(&mapping, Field::DayAmount, &given_by_days)?;
    Ok(mapping)
}

fn refuse_beside(mapping: &Mapping, field: Field, others: &[Field]) -> Result<(), Invalid> {
    for other in others {
        if is_mapped(mapping, field) && is_mapped(mapping, *other) {
            return Err(Invalid::field("columns", format!("can't have both {field} and {other}")));
        }
    }
    Ok(())
}

pub fn guess_mapping(kind: TableKind, samples: &[ColumnSample], plants: &PlantPool) -> Mapping {
    let mut mapping: Mapping = vec![None; samples.len()];
    let headed_as_crops = columns_headed_as_crops(samples, plants);
    if let Some(column) = headed_as_crops.first().copied().or_else(|| column_full_of_crops(samples, plants)) {
        mapping[column] = Some(Field::Plant);
    }

    for Candidate { column, field, .. } in candidates_surest_first(samples, plants) {
        if mapping[column].is_none() && (field == Field::Notes || !is_mapped(&mapping, field)) {
            mapping[column] = Some(field);
        }
    }

    // A second column such as "Name" holds the variety, unless it only sorts the crops into a few groups.
    for &column in headed_as_crops.iter().skip(1) {
        let sample = &samples[column];
        let has_exact_header = sample.header.rank_as(Field::Plant).is_some_and(|rank| rank < PADDED_RANK);
        if !is_mapped(&mapping, Field::Variety) && mapping[column].is_none() && has_exact_header && sample.is_varied() {
            mapping[column] = Some(Field::Variety);
        }
    }

    // If the day of sowing is a planting's only date, that is the day that it went in.
    if kind == TableKind::Plantings
        && !is_mapped(&mapping, Field::Date)
        && let Some(column) = mapping.iter().position(|field| *field == Some(Field::SownOn))
    {
        mapping[column] = Some(Field::Date);
    }
    mapping
}

/// A field that a column may hold. Candidates compare field by field, and the least is the surest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_empty: bool,
    has_wrong_values: bool,
    header_rank: usize,
    column: usize,
    field: Field,
}

/// Every field but the plant, which is chosen by other rules.
fn candidates_surest_first(samples: &[ColumnSample], plants: &PlantPool) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (column, sample) in samples.iter().enumerate() {
        // "Seeds" may head a count, but not if there are names under it.
        if sample.header.rank_as(Field::Plant).is_some() && sample.holds_names(plants) {
            continue;
        }
        for meaning in &sample.header.meanings {
            let field = meaning.field;
            let has_wrong_values = !sample.looks_like(field);
            let is_ruled_out = field == Field::Plant
                || (meaning.rank >= PADDED_RANK && has_wrong_values)
                || sample.holds_flags_instead_of(field)
                || (field == Field::Count && sample.numbers_the_rows());
            if !is_ruled_out {
                let is_empty = sample.values.is_empty();
                candidates.push(Candidate { is_empty, has_wrong_values, header_rank: meaning.rank, column, field });
            }
        }
    }
    candidates.sort_unstable();
    candidates
}

/// The columns whose headers may mean the crop, the likeliest first. "Type" or "Name" may hold the crop or something
/// else, so what is in the column counts for more than its header.
fn columns_headed_as_crops(samples: &[ColumnSample], plants: &PlantPool) -> Vec<usize> {
    let mut columns = Vec::new();
    for (column, sample) in samples.iter().enumerate() {
        let Some(rank) = sample.header.rank_as(Field::Plant) else { continue };
        let means_nothing_else = sample.header.meanings.len() == 1 && rank < PADDED_RANK;
        if means_nothing_else || sample.holds_names(plants) {
            columns.push(column);
        }
    }
    columns.sort_by_cached_key(|column| {
        let sample = &samples[*column];
        let has_few_crops = sample.count_crops(plants) * 3 < sample.row_count;
        (has_few_crops, sample.header.rank_as(Field::Plant))
    });
    columns
}

/// The column with the most crops, if it is mostly crops, though its header doesn't say so.
fn column_full_of_crops(samples: &[ColumnSample], plants: &PlantPool) -> Option<usize> {
    let mut best_column = None;
    let mut most_crops = 0;
    for (column, sample) in samples.iter().enumerate() {
        if sample.header.meanings.iter().any(|meaning| meaning.field != Field::Variety) {
            continue;
        }
        let crops = sample.count_crops(plants);
        if crops > most_crops {
            best_column = Some(column);
            most_crops = crops;
        }
    }
    let best = &samples[best_column?];
    // A crop that is written once for several rows leaves its column mostly empty.
    let has_only_crops = most_crops > 1 && most_crops == best.values.len();
    if most_crops * 2 > best.row_count || has_only_crops { best_column } else { None }
}
