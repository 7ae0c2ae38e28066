add_layer(trace PCH core
    LINKS Qt6::Core
    SOURCES computed_run count depth_profile growth listing motion navigation position printer recorded_run
            recording refusal run snapshot step tracer walker)
