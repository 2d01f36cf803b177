#pragma once

#include "text/ActionForm.h"

namespace battlesheet {

/// Goes once through an action's fields. Each call takes what has been entered into the action, and notes the field as
/// it should then be shown. So one description both fills a form and reads it.
class FormBuilder {
public:
    using Kind = FormField::Kind;
    using Options = std::vector<FormOption>;

    FormBuilder(const FormContext& shared, FormUse useOfForm, const Filling& filled)
        : context(shared), language(shared.language), battle(shared.battle), use(useOfForm), m_filled(filled)
    {
    }

    bool amends() const { return use == FormUse::Amending; }
    bool isTouched() const { return !m_filled.empty(); }

    void choice(const QString& key, const QString& label, std::string& id, Options options);
    /// An option with an empty id stands for none.
    template <class Named>
    void choice(const QString& key, const QString& label, std::optional<Id<Named>>& id, Options options)
    {
        std::string text = id.value_or(Id<Named>()).text;
        choice(key, label, text, std::move(options));
        id = text.empty() ? std::nullopt : std::optional(Id<Named>{text});
    }
    void several(const QString& key, const QString& label, std::vector<std::string>& ids, Options options);
    void tick(const QString& key, const QString& label, bool& isOn, Kind kind = Kind::Tick);
    /// With `wanted`, a 0 that nobody has entered is asked for in those words before the action can go ahead.
    void whole(const QString& key, const QString& label, int& number, const QString& wanted = {});
    /// It shows `usual` while it has none of its own.
    void whole(const QString& key, const QString& label, std::optional<int>& number, int usual);
    void decimal(const QString& key, const QString& label, Decimal& number, const QString& wanted, Options suggested);
    void distance(const QString& key, const QString& label, Decimal& range, const QString& wanted = {});
    void signedNumbers(const QString& key, const QString& label, std::vector<int>& numbers);
    void modifiers(const QString& key, const QString& label, Modifiers& modifiers, ModifierUse useOfModifiers);
    void text(const QString& key, const QString& label, std::string& words);

    template <class Item>
    Options optionsOf(const std::vector<Item>& items) const
    {
        Options options;
        for (const Item& item : items)
            options.push_back({display(item.id), language.shippedName(item.name)});
        return options;
    }
    Options optionsOf(const std::vector<UnitIndex>& units) const;

    const FormContext& context;
    const Language& language;
    const Battle& battle;
    const FormUse use;
    /// That of the fields which follow.
    std::optional<SideIndex> side;
    std::vector<FormField> fields;
    QString go;
    /// The first thing that is missing or mistyped.
    std::optional<Error> gap;

private:
    /// Returns what has been entered, or null.
    const QStringList* add(const QString& key, Kind kind, const QString& label, const QStringList& values,
                           Options options = {});
    template <class Value, class Read>
    void line(const QString& key, const QString& label, Value& value, const QString& shown, const QString& wanted,
              const Read& read);

    const Filling& m_filled;
};

/// In `ActionFields.cpp`.
void describe(FormBuilder& form, Action& action);

} // namespace battlesheet
