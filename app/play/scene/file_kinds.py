"""Telling what a file is from its first bytes, so that a refusal can name it."""

import re

SIGNATURES = {
    rb"%PDF-": "a PDF",
    rb"PK\x03\x04.*word/": "a Word document",
    rb"PK\x03\x04.*opendocument": "a LibreOffice document",
    rb"PK\x03\x04": "a zip archive or an office document",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel document",
    rb"\{\\rtf": "a Rich Text (RTF) document",
    rb"(?i:(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<svg)": "an SVG drawing",
    rb"(?i:(\xef\xbb\xbf)?\s*(<!doctype html|<html))": "a web page",
    rb"\x89PNG": "a PNG picture",
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"GIF8[79]a": "a GIF picture",
    rb"II\*\x00|MM\x00\*": "a TIFF picture",
    rb"RIFF....WEBP": "a WebP picture",
    rb"\x00...ftypavi[fs]": "an AVIF picture",
    rb"\x00...ftyp(hei[cx]|mif1)": "a HEIC photo",
    rb"\x00...ftyp": "a video",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
}


def kind_of(data: bytes) -> str | None:
    start = data[:4096]
    return next((kind for signature, kind in SIGNATURES.items() if re.match(signature, start, re.DOTALL)), None)


def called(file_name: str | None) -> str:
    """How a sentence about the file begins."""
    return f"“{file_name}”" if file_name else "That file"
