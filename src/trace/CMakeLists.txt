add_layer(trace PCH core
    LINKS Qt6::Core
    SOURCES computed_run count depth_profile display_text growth halted_run listing motion navigation position printer
            recorded_run recording refusal run seeded_random snapshot step tracer trail_snapshot view walker)
