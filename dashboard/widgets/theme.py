"""Streamlit's colours and fonts: paper and ink in the light theme, brass on a night sky in the dark."""

_SERIF = "'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, 'DejaVu Serif', serif"

OPTIONS = {
    "theme.font": "sans-serif",
    "theme.headingFont": _SERIF,
    "theme.baseFontSize": 15,
    "theme.baseRadius": "small",
    "theme.showWidgetBorder": True,
    # The same colours stand in journal/views/styles/base.css.
    "theme.light.primaryColor": "#8f4a1a",
    "theme.light.backgroundColor": "#f6efdf",
    "theme.light.secondaryBackgroundColor": "#fdf9ee",
    "theme.light.textColor": "#2e2619",
    "theme.light.borderColor": "#d3c4a2",
    "theme.dark.primaryColor": "#b9812f",
    "theme.dark.backgroundColor": "#1b1f27",
    "theme.dark.secondaryBackgroundColor": "#252b36",
    "theme.dark.textColor": "#e9e1cf",
    "theme.dark.borderColor": "#434a58",
}
