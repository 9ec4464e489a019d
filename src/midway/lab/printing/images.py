"""A PNG of each card and each back, for a print shop."""

from midway.cards.packs.pack import Pack
from midway.engine.events import plural
from midway.games.common.present.printing import Back
from midway.games.common.spec import GameSpec
from midway.lab.printing.cards import Front
from midway.lab.printing.choice import Choice
from midway.lab.printing.edition import Edition
from midway.lab.printing.files import Files, distinct, slug
from midway.lab.printing.raster import Raster, png


def card_images(spec: GameSpec, pack: Pack, choice: Choice, bleed: bool) -> Files:
    """A front's name says which back it takes, and how many copies to order."""
    edition = Edition(spec, pack, choice)
    raster, fronts = Raster(edition, bleed), edition.fronts
    labels = distinct(slug(f"{back.pile} {''.join(back.exits)}") for back in raster.backs)
    backs = dict(zip(raster.backs, labels, strict=True))
    stems = distinct(f"{backs[each.face.back]}_{slug(each.card.name) or 'card'}" for each in fronts)
    names: dict[Front | Back, str] = {
        front: f"{stem}_x{front.card.copies}" for front, stem in zip(fronts, stems, strict=True)
    }
    names.update({back: f"back_{label}" for back, label in backs.items()})
    return Files(
        ((f"{name}.png", png(raster.image(side))) for side, name in names.items()),
        f"{plural(len(fronts), 'front')} and {plural(len(backs), 'back')}",
        edition.warnings(),
    )
