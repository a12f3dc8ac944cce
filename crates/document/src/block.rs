//! The twelve things that a page is made of.

use std::fmt;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Number, Value};
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
#[schema(as = PageBlock)]
pub enum Block {
    Heading {
        text: String,
    },
    /// Each line is a paragraph.
    Text {
        text: String,
    },
    Bullets {
        items: Vec<String>,
    },
    /// Key figures. A value such as #1A5F52 is shown with its colour.
    Metrics {
        items: Vec<Metric>,
    },
    /// A bar chart.
    Bars {
        #[serde(skip_serializing_if = "Option::is_none")]
        label: Option<String>,
        items: Vec<Bar>,
    },
    List {
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<String>,
        items: Vec<ListItem>,
    },
    Timeline {
        items: Vec<Milestone>,
    },
    Decision {
        question: String,
        options: Vec<Choice>,
        /// The title of the option that is recommended.
        #[serde(skip_serializing_if = "Option::is_none")]
        pick: Option<String>,
    },
    Checklist {
        items: Vec<Todo>,
    },
    /// Each row has one cell a column. Figures given as numbers can be added up in a spreadsheet.
    Table {
        columns: Vec<String>,
        rows: Vec<Vec<Cell>>,
    },
    Comparison {
        columns: Vec<Side>,
    },
    Image {
        alt: String,
        /// With a viewBox, and only shapes, paths, text and gradients.
        svg: String,
    },
}

/// [`Block`] as `{type: fields}`. Serde forgets where it is inside a value that carries its own
/// tag, so only in this form can an error name the field.
#[derive(Deserialize)]
#[serde(remote = "Block", rename_all = "lowercase", deny_unknown_fields)]
enum ByType {
    Heading { text: String },
    Text { text: String },
    Bullets { items: Vec<String> },
    Metrics { items: Vec<Metric> },
    Bars { label: Option<String>, items: Vec<Bar> },
    List { title: Option<String>, items: Vec<ListItem> },
    Timeline { items: Vec<Milestone> },
    Decision { question: String, options: Vec<Choice>, pick: Option<String> },
    Checklist { items: Vec<Todo> },
    Table { columns: Vec<String>, rows: Vec<Vec<Cell>> },
    Comparison { columns: Vec<Side> },
    Image { alt: String, svg: String },
}

impl<'de> Deserialize<'de> for Block {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut fields = Map::deserialize(deserializer)?;
        let Some(Value::String(kind)) = fields.remove("type") else {
            return Err(D::Error::missing_field("type"));
        };
        let by_type = Value::Object(Map::from_iter([(kind, Value::Object(fields))]));
        let mut track = serde_path_to_error::Track::new();
        ByType::deserialize(serde_path_to_error::Deserializer::new(by_type, &mut track)).map_err(|error| {
            let path = track.path().to_string();
            D::Error::custom(match path.split_once('.') {
                Some((_, "")) => format!("type: {error}"),
                Some((_, field)) => format!("{field}: {error}"),
                None => error.to_string(),
            })
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(untagged)]
#[serde(expecting = "expected text or a number")]
#[schema(as = PageCell)]
pub enum Cell {
    Text(String),
    #[schema(value_type = f64)]
    Number(Number),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PageMetric)]
pub struct Metric {
    pub label: String,
    pub value: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PageBar)]
pub struct Bar {
    pub label: String,
    #[schema(value_type = f64)]
    pub value: Number,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PageListItem)]
pub struct ListItem {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PageMilestone)]
pub struct Milestone {
    pub date: String,
    pub title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PageChoice)]
pub struct Choice {
    pub title: String,
    #[serde(default, deserialize_with = "one_or_many")]
    #[schema(required)]
    pub pros: Vec<String>,
    #[serde(default, deserialize_with = "one_or_many")]
    #[schema(required)]
    pub cons: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PageTodo)]
pub struct Todo {
    /// Unique in the page.
    pub id: String,
    pub text: String,
    #[serde(default)]
    #[schema(required)]
    pub checked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = PageSide)]
pub struct Side {
    pub title: String,
    pub items: Vec<String>,
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a list of texts")]
    enum Given {
        One(String),
        Many(Vec<String>),
    }
    Ok(match Given::deserialize(deserializer)? {
        Given::One(text) if text.trim().is_empty() => Vec::new(),
        Given::One(text) => vec![text],
        Given::Many(texts) => texts,
    })
}

impl Block {
    /// Whether it reads well at half the width, beside another.
    pub(crate) fn is_narrow(&self) -> bool {
        use Block::*;
        matches!(
            self,
            Bullets { .. } | Bars { .. } | List { .. } | Timeline { .. } | Checklist { .. } | Image { .. }
        )
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// Whether a column holds amounts, such as `12`, `$1,200` or `-4.5%`, which line up at their ends.
pub(crate) fn is_figures(rows: &[Vec<Cell>], column: usize) -> bool {
    let is_figure = |text: &str| {
        let digits = text.trim_start_matches(['+', '-', '−', '$', '€', '£', '¥', '₹', '(']);
        let digits = digits.trim_end_matches(['%', 'k', 'K', 'M', 'B', 'x', '€', ')', ' ']);
        digits.chars().all(|c| c.is_ascii_digit() || ".,– ".contains(c))
    };
    let mut cells = rows.iter().map(|row| &row[column]);
    column > 0
        && !rows.is_empty()
        && cells.all(|cell| if let Cell::Text(text) = cell { is_figure(text) } else { true })
}

/// The decimal places that a column's numbers share, so that 4.5 is 4.50 beside 12.25.
pub(crate) fn places(rows: &[Vec<Cell>], column: usize) -> Option<usize> {
    const MOST: usize = 4;
    let of = |row: &Vec<Cell>| match &row[column] {
        Cell::Number(number) if number.to_string().contains('e') => usize::MAX,
        Cell::Number(number) => {
            number.to_string().split_once('.').map_or(0, |(_, digits)| digits.trim_end_matches('0').len())
        }
        Cell::Text(_) => 0,
    };
    rows.iter().map(of).max().filter(|most| *most <= MOST)
}

/// Each cell as it is printed. Numbers gain zeros, and are never rounded.
pub(crate) fn shown_rows(rows: &[Vec<Cell>]) -> Vec<Vec<String>> {
    let shared: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(|at| places(rows, at)).collect();
    let shown = |cell: &Cell, places: Option<usize>| {
        let text = cell.to_string();
        let (Cell::Number(_), Some(places)) = (cell, places) else { return text };
        let (whole, digits) = text.split_once('.').unwrap_or((text.as_str(), ""));
        if places == 0 { whole.to_owned() } else { format!("{whole}.{digits:0<places$}") }
    };
    rows.iter()
        .map(|row| row.iter().zip(&shared).map(|(cell, places)| shown(cell, *places)).collect())
        .collect()
}

/// Where each bar starts and ends, from 0 to 1, on a scale that holds zero.
pub(crate) fn spans(bars: &[Bar]) -> Vec<(f32, f32)> {
    // Halved, so that the distance between the two extremes cannot overflow.
    let values = || bars.iter().map(|bar| bar.value.as_f64().unwrap_or_default() / 2.0);
    let (least, most) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
    let place = |value: f64| if most > least { ((value - least) / (most - least)) as f32 } else { 0.0 };
    values().map(|value| (place(value.min(0.0)), place(value.max(0.0)))).collect()
}
