"""The weights that differ without the World Government. `python -m benchmarks.mars_tuning --unaided` fits them."""

from games.mars.coach.weights import Weights

UNAIDED = Weights(
    vp_behind=0.3,
    vp_ahead=4,
    temperature_step=15.5,
    lone_oxygen_step=21,
    ocean_step=17.5,
    venus_step=16,
    late_interest=0.08,
    early_interest=0.115,
    mc_production=1.03,
    buy_price=2.8,
    opening_price=2.9,
    late_price=0.4,
    plants=0.85,
    plant_production=0.97,
    heat=0.92,
    action=0.9,
    paid_action=0.75,
    cycle=1.1,
    energy_action=0.92,
    steel=0.72,
    titanium=0.8,
)
