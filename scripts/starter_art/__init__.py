"""The starters' pictures, as layered silhouettes in SVG."""
