#pragma once

#include "battle/Action.h"
#include "battle/Battle.h"
#include "history/GunMemory.h"
#include "text/Error.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace battlesheet {

class FlatButton;
class ModifierFields;

/// Who shoots at a charger: the target, and any of its friends. A battery also needs the range, and his posture.
class DefensiveFireFields : public QWidget {
    Q_OBJECT

public:
    DefensiveFireFields(const Battle& battle, const Melee& melee, const GunMemory& guns);

    Result<Charge> addedTo(const Melee& melee) const;

signals:
    void edited();

private:
    struct Shooter {
        UnitId id;
        /// Only for a battery.
        QLineEdit* range = nullptr;
    };

    void listFriends();
    void setShooting(UnitIndex unit, bool shoots);
    void refresh();

    Battle m_battle;
    Melee m_melee;
    QCheckBox* m_target;
    FlatButton* m_friends;
    ModifierFields* m_modifiers;
    QFormLayout* m_guns;
    QComboBox* m_posture;
    /// In the order in which they were named.
    std::vector<Shooter> m_shooters;
};

} // namespace battlesheet
