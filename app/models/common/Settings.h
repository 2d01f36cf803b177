#pragma once

#include <QObject>
#include <QSettings>

namespace battlesheet {

/// How this user likes the window, kept in the platform's settings. Nothing of a battle is kept here.
class Settings : public QObject {
    Q_OBJECT

public:
    enum class Appearance { System, Light, Dark };

    /// It can only be read and written with a value of its own type.
    template <class Value>
    struct Key {
        const char* name;
        Value otherwise;
    };

    static constexpr Key<bool> showOdds{"showOdds", true};
    static constexpr Key<bool> showSums{"showSums"};
    static constexpr Key<bool> scoreboardSheets{"scoreboardSheets"};
    /// On the usual size of a troop and the usual number of Officers, which a historical army need not heed.
    static constexpr Key<bool> armyAdvice{"armyAdvice", true};
    static constexpr Key<bool> centimetres{"centimetres"};
    static constexpr Key<double> zoom{"zoom", 1};
    static constexpr Key<int> appearance{"appearance"};
    /// Such as "de". Empty follows the system.
    static inline const Key<QString> language{"language"};
    /// Empty for the one in the data folder.
    static inline const Key<QString> library{"library"};
    static inline const Key<QByteArray> geometry{"geometry"};
    static inline const Key<QByteArray> panelSplit{"panelSplit"};

    using QObject::QObject;

    template <class Value>
    Value get(const Key<Value>& key) const
    {
        return m_stored.value(key.name, QVariant::fromValue(key.otherwise)).template value<Value>();
    }

    template <class Value>
    void set(const Key<Value>& key, const std::type_identity_t<Value>& value)
    {
        m_stored.setValue(key.name, QVariant::fromValue(value));
        emit changed();
    }

    void chooseLanguage(const QString& code)
    {
        set(language, code);
        emit languageChosen();
    }

signals:
    void changed();
    void languageChosen();

private:
    QSettings m_stored{QSettings::IniFormat, QSettings::UserScope, "battlesheet", "battlesheet"};
};

} // namespace battlesheet
