// Stands in for the header of compilers that are older than namespaces.
#pragma once

#include <iostream>

using namespace std;
