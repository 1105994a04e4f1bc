"""Charts. Drift and erosion are plain SVG. The dice are Vega-Lite, through Altair, which is slow to import."""
