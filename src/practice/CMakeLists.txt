add_layer(practice PCH core LINKS trace
    SOURCES call_questions question question_draw round)
