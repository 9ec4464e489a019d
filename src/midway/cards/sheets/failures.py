"""What spreadsheets put in a cell whose formula has failed."""

from __future__ import annotations

import re

from midway.cards.sheets.grid import Cell, doubtful

FAILED = "is the error of a formula. Mend it, or type text after an apostrophe."
PICTURE = (
    "stands for a picture placed in the cell, which cannot be read. "
    "Save the picture as a file, and type its name here."
)
ENGLISH = re.compile(r"#(NAME\?|N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!)|Err:5\d\d")
# A picture in a cell is saved as one of these.
NO_VALUE = re.compile(
    "#¡?(VALUE|UNKNOWN|WERT|VALEUR|VALORE?|WAARDE|VÄRDEFEL|VÆRDI|VERDI|ARVO|ARG|HODNOTA|ÉRTÉK"
    "|DEĞER|ЗНАЧ|ΤΙΜΗ)!"  # noqa: RUF001
)
# They are listed, since a card may well be called "#WINNING!".
OTHERS = re.compile(
    r"""\#[¡¿]?(
      (ERROR|FIELD|BLOCKED|CONNECT|BUSY|PYTHON|TIMEOUT|EXTERNAL
      |BEZUG|RIF|VERW|REFERENS|REFERENCE|VIITTAUS|ADR|ODKAZ|HIV|BAŞV|ССЫЛКА|ΑΝΑΦ
      |ZAHL|NOMBRE|NÚM|GETAL|OGILTIGT|LUKU|LICZBA|ČÍSLO|SZÁM|SAYI|ЧИСЛО|ΑΡΙΘ
      |NUL|NULO|NULLO|LEEG|SKÄRNING|TYHJÄ|ZERO|NULLA|BOŞ|ПУСТО|ΚΕΝΟ
      |(DEEL|DIVISION|JAKO|DZIEL|SAYI|ДЕЛ|ΔΙΑΙΡ\.)/0|DĚLENÍ_NULOU|ZÉRÓOSZTÓ|DIVISIONE/0
      |ÜBERLAUF|PROPAGATION|EPARS|DESBORDAMIENTO|ESPANSIONE|DESPEJAR|TRANSPOSIÇÃO|OVERLOOP
      |OVERLOPEN|ROZLANIE|ПЕРЕНОС|KALK|CALCOLO|BEREKENEN|FEHLER|ERREUR|SAKNAS|PUUTTUU|N/D)!
    | (NOM|NOMBRE|NOME|NAAM|NAMN|NAVN|NIMI|NAZWA|NÁZEV|NÉV|AD|ИМЯ|ΟΝΟΜΑ)\ ?\?
    | NV|N/[DB]|I/T|Н/Д|Δ/Υ|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|GETTING_DATA
    )""",  # noqa: RUF001
    re.VERBOSE,
)


def is_error(text: str) -> bool:
    return any(errors.fullmatch(text) for errors in (ENGLISH, NO_VALUE, OTHERS))


def failed_formula(code: str) -> Cell:
    return doubtful(code, FAILED)
