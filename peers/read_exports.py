"""Opens each exported page in a folder with a library that others wrote, and prints what it holds as JSON."""

import json
import re
import sys
import zipfile
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import docx
import mistune
import openpyxl
import pptx
import pypdf
from bs4 import BeautifulSoup
from docx.oxml.ns import qn
from pptx.enum.shapes import MSO_SHAPE_TYPE


@dataclass
class Reading:
    parts: list[str] = field(default_factory=list)
    pictures: int = 0
    active: list[str] = field(default_factory=list)
    outside: list[str] = field(default_factory=list)
    numbers: list[float] = field(default_factory=list)
    rtl: bool = False


def links_out(path: Path) -> list[str]:
    with zipfile.ZipFile(path) as package:
        return [name for name in package.namelist() if b'TargetMode="External"' in package.read(name)]


def read_docx(path: Path) -> Reading:
    document = docx.Document(str(path))
    assert document.paragraphs[0].style.name == "Title"
    body = document.element.body
    return Reading(
        parts=["\n".join(paragraph.text for paragraph in body.iter(qn("w:p")))],
        pictures=len(document.inline_shapes),
        active=links_out(path) + [code.text for code in body.iter(qn("w:instrText"))],
        rtl=body.sectPr.find(qn("w:bidi")) is not None,
    )


def read_pptx(path: Path) -> Reading:
    deck, reading = pptx.Presentation(str(path)), Reading(active=links_out(path))
    for slide in deck.slides:
        assert slide.shapes.title.text
        texts = []
        for shape in slide.shapes:
            if shape.has_text_frame:
                texts.append(shape.text_frame.text)
            if shape.has_table:
                texts += [cell.text for cell in shape.table.iter_cells()]
            reading.pictures += shape.shape_type == MSO_SHAPE_TYPE.PICTURE
            is_inside = 0 <= shape.left <= deck.slide_width - shape.width
            if not (is_inside and 0 <= shape.top <= deck.slide_height - shape.height):
                reading.outside.append(shape.name)
        reading.parts.append("\n".join(texts))
    reading.rtl = deck.slides[0].shapes.title.element.xpath(".//a:pPr/@rtl") == ["1"]
    return reading


def read_xlsx(path: Path) -> Reading:
    reading = Reading(active=links_out(path))
    for sheet in openpyxl.load_workbook(path):
        cells = [cell for row in sheet.iter_rows() for cell in row if cell.value is not None]
        reading.parts.append("\n".join(str(cell.value) for cell in cells))
        reading.active += [str(cell.value) for cell in cells if cell.data_type == "f" or cell.hyperlink]
        reading.numbers += [cell.value for cell in cells if cell.data_type == "n"]
        reading.pictures += len(sheet._images)
        reading.rtl = bool(sheet.sheet_view.rightToLeft)
    return reading


def read_pdf(path: Path) -> Reading:
    reading = Reading()
    for page in pypdf.PdfReader(path, strict=True).pages:

        def place(text: str, user: list[float], line: list[float], *_: Any) -> None:
            x, y = pypdf.mult(line, user)[4:]
            if text.strip() and not (0 <= x <= page.mediabox.width and 0 <= y <= page.mediabox.height):
                reading.outside.append(text)

        reading.parts.append(page.extract_text(visitor_text=place))
        reading.active += [str(annotation) for annotation in page.annotations or []]
    return reading


def read_markup(markup: str) -> Reading:
    soup = BeautifulSoup(markup, "lxml")
    remote = [image for image in soup("img") if not image["src"].startswith("data:image/svg+xml;base64,")]
    handlers = soup(lambda tag: any(name.startswith("on") for name in tag.attrs))
    styles = [style for style in soup("style") if re.search(r"url\(|@import", style.string)]
    active = soup(["script", "a", "link", "iframe", "object", "svg", "code"]) + remote + handlers + styles
    return Reading(
        parts=[soup.body.get_text() + (soup.title.string if soup.title else "")],
        pictures=len(soup("img")),
        active=[str(tag) for tag in active],
        rtl=soup.html.get("dir") == "rtl",
    )


def read_markdown(path: Path) -> Reading:
    renderer = mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True)
    render = mistune.create_markdown(renderer=renderer, plugins=["table", "task_lists", "strikethrough"])
    return read_markup(str(render(path.read_text("utf-8"))))


READERS: dict[str, Callable[[Path], Reading]] = {
    "docx": read_docx,
    "pptx": read_pptx,
    "xlsx": read_xlsx,
    "pdf": read_pdf,
    "md": read_markdown,
    "html": lambda path: read_markup(path.read_text("utf-8")),
}

files = {path.suffix[1:]: path for path in Path(sys.argv[1]).iterdir()}
json.dump({kind: asdict(READERS[kind](path)) for kind, path in files.items()}, sys.stdout)
