//! A sheet of data, which starts at A1 so that it can be sorted, filtered and read by programs.

use rust_xlsxwriter::{
    Chart, ChartAxisLabelPosition, ChartDataLabel, ChartFont, ChartSolidFill, ChartType, FormatAlign,
    FormatBorder, Worksheet, XlsxError,
};

use super::{Book, CHARACTER, color, height, put};
use crate::block::{Bar, Cell, is_figures, places};
use crate::export::flow::Role;
use crate::script::ems;

pub fn table(
    book: &mut Book,
    title: &str,
    columns: &[String],
    rows: &[Vec<Cell>],
) -> Result<Worksheet, XlsxError> {
    let mut sheet = filled(book, title, columns, rows)?;
    sheet.autofilter(0, 0, rows.len() as u32, columns.len() as u16 - 1)?;
    if columns.len() > 5 {
        sheet.set_landscape();
    }
    Ok(sheet)
}

pub fn bars(book: &mut Book, title: &str, bars: &[Bar]) -> Result<Worksheet, XlsxError> {
    let rows = bars.iter().map(|bar| vec![Cell::Text(bar.label.clone()), Cell::Number(bar.value.clone())]);
    let mut sheet = filled(book, title, &[String::new(), title.to_owned()], &rows.collect::<Vec<_>>())?;
    let (name, last) = (sheet.name(), bars.len() as u32);
    let mut chart = Chart::new(ChartType::Bar);
    let series =
        chart.add_series().set_categories((&*name, 1, 0, last, 0)).set_values((&*name, 1, 1, last, 1));
    series.set_format(ChartSolidFill::new().set_color(color(book.palette.accent))).set_gap(50);
    series.set_data_label(ChartDataLabel::new().show_value());
    // By its cell, because a title given as text may be taken for a formula.
    chart.title().set_name((&*name, 0, 1)).set_font(ChartFont::new().set_size(12));
    chart.legend().set_hidden();
    chart.y_axis().set_reverse().set_label_position(ChartAxisLabelPosition::Low);
    chart.x_axis().set_hidden(true).set_major_gridlines(false);
    sheet.set_landscape().insert_chart(0, 3, chart.set_width(560).set_height(110 + 30 * last))?;
    Ok(sheet)
}

fn filled(
    book: &mut Book,
    title: &str,
    columns: &[String],
    rows: &[Vec<Cell>],
) -> Result<Worksheet, XlsxError> {
    let mut sheet = book.sheet(title)?;
    let head = book.format(Role::ColumnHead).set_background_color(color(book.palette.cover));
    let body = book.format(Role::Cell).set_border_bottom(FormatBorder::Thin);
    let body = body.set_border_bottom_color(color(book.palette.rule));
    let mut heights = vec![0.0_f32; rows.len() + 1];
    for (at, name) in columns.iter().enumerate() {
        let name = Cell::Text(name.clone());
        let cells = || [&name].into_iter().chain(rows.iter().map(|row| &row[at]));
        let longest = cells().map(|cell| ems(&cell.to_string())).fold(0.0, f32::max);
        let places = places(rows, at).unwrap_or_default();
        let width = (longest * 10.0 / CHARACTER + 5.0 + places as f32).clamp(10.0, 56.0);
        sheet.set_column_width(at as u16, width)?;
        let side = if is_figures(rows, at) == book.mirrored { FormatAlign::Left } else { FormatAlign::Right };
        let [head, mut body] = [&head, &body].map(|format| format.clone().set_align(side).set_indent(1));
        if places > 0 {
            body = body.set_num_format(format!("0.{}", "0".repeat(places)));
        }
        for (row, cell) in cells().enumerate() {
            put(&mut sheet, (row as u32, at as u16), cell, if row == 0 { &head } else { &body })?;
            heights[row] = heights[row].max(height(&cell.to_string(), Role::Cell, width - 2.0));
        }
    }
    for (row, height) in (0..).zip(heights) {
        sheet.set_row_height(row, height)?;
    }
    sheet.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
    Ok(sheet)
}
