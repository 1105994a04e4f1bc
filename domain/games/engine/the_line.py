"""What the games of JDR Express's line have in common."""

from domain.model.definition import Band, DefinedGauge, Definition, Joker


def game_of_the_line(name: str, gauge: DefinedGauge, joker: Joker) -> Definition:
    return Definition(
        name=name,
        traits=("Mental", "Physique", "Social"),
        dice=2,
        sides=6,
        bands=(
            Band(name="Critical failure", up_to=5, fails=True),
            Band(name="Failure", up_to=8, fails=True),
            Band(name="Partial", up_to=10),
            Band(name="Success", up_to=14),
            Band(name="Critical success"),
        ),
        gauges=(gauge,),
        joker=joker,
        fights="erosion",
    )
