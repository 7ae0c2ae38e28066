#pragma once

#include "core/count.h"
#include "core/operating_system.h"

#include <QTest>

namespace QTest {

template <>
inline char* toString(const rlab::Count& count)
{
    return toString(rlab::toDigits(count));
}

} // namespace QTest

namespace rlab {

#ifdef Q_OS_LINUX
constexpr bool isLinux = true;
#else
constexpr bool isLinux = false;
#endif

/// Makes a test class known to main(), which runs the one that its first argument names.
bool registerTest(const char* name, QObject* (*make)());

} // namespace rlab

#define RLAB_REGISTER_TEST(TestClass, name)                                                                    \
    const bool registered##TestClass = rlab::registerTest(name, []() -> QObject* { return new (TestClass); });
