#include "print/CutSizes.h"

#include "text/Language.h"

namespace battlesheet {

std::vector<CardSize> cardSizes(const Language& language)
{
    return {{"poker", language.tr("Poker sleeve"), pokerCard},
            {"bridge", language.tr("Bridge sleeve"), {56, 87}},
            {"tarot", language.tr("Tarot sleeve"), {70, 120}},
            {"a7", language.say("Index card %1", QString("A7")), {74, 105}},
            {"3x5", language.say("Index card %1", QString("3×5″")), {76.2, 127}},
            {"a6", language.say("Index card %1", QString("A6")), {148, 105}},
            {"4x6", language.say("Index card %1", QString("4×6″")), {152.4, 101.6}}};
}

QString sizeText(const Language& language, QSizeF size)
{
    return language.display(qRound(size.width())) + " × " + language.display(qRound(size.height())) + u' ' +
           language.tr("mm");
}

} // namespace battlesheet
