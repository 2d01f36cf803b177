#include "render/OwnLanguage.h"

namespace battlesheet {
namespace {

Lengths ownLengths = Lengths::AsInRules;

} // namespace

Language ownLanguage()
{
    return Language().withLengths(ownLengths);
}

void showCentimetres(bool on)
{
    ownLengths = on ? Lengths::Centimetres : Lengths::AsInRules;
}

} // namespace battlesheet
