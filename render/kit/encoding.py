"""Pictures as files."""

import io

from PIL import Image

EXTENSION = "jpg"
MAX_BYTES = 250_000  # quick to load on a phone
QUALITY = 74
_QUALITIES = (QUALITY, 62, 50)  # the first keeps a crowded board within the limit, so that it is encoded once


def encode(image: Image.Image) -> bytes:
    """JPEG: several times faster than PNG, and it keeps gradients that a palette would band."""
    for quality in _QUALITIES:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling="4:2:0")
        if file.tell() <= MAX_BYTES:
            break
    return file.getvalue()
