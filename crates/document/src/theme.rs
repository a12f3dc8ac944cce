use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = PageTheme)]
pub enum Theme {
    #[default]
    Classic,
    Studio,
    Earth,
    Ocean,
    Editorial,
}

/// It displays as `RRGGBB`, and is `#RRGGBB` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ToSchema)]
#[schema(as = PageColor, value_type = String)]
pub struct Color(pub u32);

/// How a theme looks, in the app and in every file.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = PagePalette)]
pub struct Palette {
    pub paper: Color,
    pub ink: Color,
    pub muted: Color,
    pub accent: Color,
    /// Behind cards.
    pub tint: Color,
    pub rule: Color,
    /// Behind a title, with `paper` as its text.
    pub cover: Color,
    /// The accent, on `cover`.
    pub spark: Color,
    pub serif_headings: bool,
    pub serif_body: bool,
}

impl Theme {
    pub fn palette(self) -> Palette {
        let colors = match self {
            Self::Classic => [0xFFFFFF, 0x1B2433, 0x586274, 0x2456C4, 0xF0F4FB, 0xDCE2EC, 0x16264A, 0x8FB4FF],
            Self::Studio => [0xFFFFFF, 0x141318, 0x605D6B, 0x6431E0, 0xF4F1FC, 0xE2DFEA, 0x141318, 0xC9F55C],
            Self::Earth => [0xFDFAF4, 0x33291F, 0x6B5D4D, 0xA34A22, 0xF5ECDD, 0xE4D8C4, 0x3D4430, 0xE9B872],
            Self::Ocean => [0xFAFDFE, 0x10303A, 0x4A6670, 0x08707F, 0xE7F4F6, 0xCDE2E6, 0x0A3F4D, 0x72DCD4],
            Self::Editorial => {
                [0xFFFEFB, 0x1A1817, 0x635E59, 0xB3231E, 0xF6F3ED, 0xDDD8CF, 0x4A1414, 0xF2B8A2]
            }
        };
        let [paper, ink, muted, accent, tint, rule, cover, spark] = colors.map(Color);
        let serif_headings = matches!(self, Self::Earth | Self::Editorial);
        let serif_body = self == Self::Editorial;
        Palette { paper, ink, muted, accent, tint, rule, cover, spark, serif_headings, serif_body }
    }
}

impl Color {
    pub(crate) const WHITE: Self = Self(0xFFFFFF);

    /// From `#RRGGBB`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|it| it.len() == 6 && !it.starts_with('+'))?;
        u32::from_str_radix(digits, 16).ok().map(Self)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06X}", self.0)
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("#{self}"))
    }
}
