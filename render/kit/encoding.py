"""Pictures as files."""

import io

from PIL import Image

EXTENSION = "jpg"


def encode(image: Image.Image) -> bytes:
    """JPEG: several times faster than PNG, and it keeps gradients that a palette would band."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=80, subsampling="4:2:0")
    return file.getvalue()
