#pragma once

// Returns whether the user answers yes.
bool ask(const char* question);
