#pragma once

#include "marking/marker.h"

namespace rlab {

/// UTF-8 with a byte order mark, so that a spreadsheet shows any name rightly. No field is taken for a formula.
QByteArray marksAsCsv(const MarkedClass& marked);
/// `pages` has, for each submission, the relative path of its own page or an empty string.
QByteArray marksAsHtml(const MarkedClass& marked, const QStringList& pages);
/// The page of a submission that has no run to step through.
QByteArray markAsHtml(const Submission& submission, const Mark& mark);

} // namespace rlab
