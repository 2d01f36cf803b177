#pragma once

#include "battle/UnitView.h"
#include "widgets/common/FittedScrollArea.h"

namespace battlesheet {

/// A unit's stats under their headings, its weapons as a table, and its abilities. It hides itself if there are none.
class ProfileView : public FittedScrollArea {
public:
    explicit ProfileView(QWidget* parent = nullptr);

    void showUnit(const RuleSet& rules, const UnitView& unit);

private:
    class Text;

    Text* m_text;
};

} // namespace battlesheet
