#include "print/CutSizes.h"

#include "text/Tr.h"

namespace battlesheet {

std::vector<CardSize> cardSizes()
{
    return {{"poker", Tr::tr("Poker sleeve"), pokerCard},
            {"bridge", Tr::tr("Bridge sleeve"), {56, 87}},
            {"tarot", Tr::tr("Tarot sleeve"), {70, 120}},
            {"a7", fill(Tr::tr("Index card %1"), QString("A7")), {74, 105}},
            {"3x5", fill(Tr::tr("Index card %1"), QString("3×5″")), {76.2, 127}},
            {"a6", fill(Tr::tr("Index card %1"), QString("A6")), {148, 105}},
            {"4x6", fill(Tr::tr("Index card %1"), QString("4×6″")), {152.4, 101.6}}};
}

QString sizeText(QSizeF size)
{
    return display(qRound(size.width())) + " × " + display(qRound(size.height())) + u' ' + Tr::tr("mm");
}

} // namespace battlesheet
