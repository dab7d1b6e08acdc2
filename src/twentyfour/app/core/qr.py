"""A link as a QR code, in SVG."""

from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from segno import QRCode

BORDER = 3


def qr_file(link: str) -> bytes:
    file = BytesIO()
    _qr_code(link).save(file, kind="svg", border=BORDER, light="white", omitsize=True)
    return file.getvalue()


def qr_data_uri(link: str) -> str:
    return _qr_code(link).svg_data_uri(border=BORDER, light="white", omitsize=True)


def _qr_code(link: str) -> "QRCode":
    # The site starts without segno, and fetches it later.
    import segno

    # Trying all eight masks for the neatest would take eight times as long.
    return segno.make_qr(link, error="m", mask=2)
