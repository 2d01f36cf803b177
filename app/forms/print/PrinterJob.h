#pragma once

#include "print/Printout.h"

class QPrinter;

namespace battlesheet {

/// The printer's paper, with margins no narrower than it can reach.
QPageLayout layoutOn(const QPrinter& printer, qreal margin);

/// Prints the range and the copies that the printer was asked for. It fails if the printer does not take them.
///
/// A job that has been begun cannot be taken back on every system. So the pages are made once for `making`, which can
/// cancel, before the printer hears of them. `sending` is only told how far they have got.
Result<Printed> sendToPrinter(const Printout& printout, QPrinter& printer, const PageWatcher& making,
                              const std::function<void(int done, int pages)>& sending = {});

} // namespace battlesheet
