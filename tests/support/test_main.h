#pragma once

#include "trace/count.h"

#include <QTest>

namespace QTest {

template <>
inline char* toString(const rlab::Count& count)
{
    return toString(rlab::toDigits(count));
}

} // namespace QTest

namespace rlab {

/// Runs the tests of `make()` in an application that needs no display, in British English.
int runTests(int argc, char** argv, const std::function<QObject*()>& make);

} // namespace rlab

#define RLAB_TEST_MAIN(TestClass)                                                                              \
    int main(int argc, char** argv)                                                                            \
    {                                                                                                          \
        return rlab::runTests(argc, argv, [] { return new (TestClass); });                                     \
    }
