"""Workbooks written as raw XML, for what no library would write."""

import io
import zipfile

from PIL import Image

KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def row(*texts):
    """A text that starts with `<c` is a cell's own XML."""
    cells = (
        t if t.startswith("<c") else f'<c t="inlineStr"><is><t>{t}</t></is></c>' for t in texts
    )
    return f"<row>{''.join(cells)}</row>"


HEADER = row("deck", "name", "value", "flavor", "notes")


def links(*targets):
    each = (
        f'<Relationship Id="{kind}" Type="{KINDS}/{kind}" Target="{to}"/>' for kind, to in targets
    )
    return f"<Relationships>{''.join(each)}</Relationships>"


def raw_workbook(
    rows="", *, after="", strings="", styles="", prolog="", tabs=1, packing=zipfile.ZIP_DEFLATED
):
    tab = '<sheet r:id="worksheet"/>'
    parts = {
        "_rels/.rels": links(("officeDocument", "xl/workbook.xml")),
        "xl/_rels/workbook.xml.rels": links(("worksheet", "/xl/1.xml"), ("sharedStrings", "2.xml"), ("styles", "3.xml")),
        "xl/workbook.xml": f'<workbook xmlns:r="{KINDS}"><sheets>{tab * tabs}</sheets></workbook>',
        "xl/2.xml": f"<sst>{strings}</sst>",
        "xl/3.xml": f"<styleSheet>{styles}</styleSheet>",
        "xl/1.xml": f"{prolog}<worksheet><sheetData>{HEADER}{rows}</sheetData>{after}</worksheet>",
    }  # fmt: skip
    return zipped(parts, packing)


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, packing=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", packing, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def picture(side):
    Image.new("RGB", (side, side), "teal").save(out := io.BytesIO(), "PNG")
    return out.getvalue()
