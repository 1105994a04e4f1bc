"""Vega-Lite charts, the same in the dashboard and in the chronicle.

Altair is slow to import and to run. So only what draws imports this package, each chart's layout is built once, and
its rows are attached by name. Users' text is only ever in the rows.
"""
