#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"
#include "history/GunMemory.h"
#include "text/Error.h"
#include "text/Language.h"
#include "text/Sums.h"

#include <QStringList>

#include <map>

namespace battlesheet {

struct FormOption {
    QString id;
    QString name;

    bool operator==(const FormOption&) const = default;
};

/// One thing that an action needs to be told. The window, the phone and the form for amending all draw these.
struct FormField {
    enum class Kind {
        /// One of the options.
        Choice,
        /// Any of them, in the order in which they were picked.
        Several,
        /// It has one value while it is ticked, and else none.
        Tick,
        /// A tick that also goes ahead.
        Button,

        Number,
        /// Numbers with signs, such as "+10 −5".
        Signed,
        Text,
    };

    QString key;
    Kind kind = Kind::Choice;
    QString label;
    /// The ids that are chosen, or the one text.
    QStringList values;
    std::vector<FormOption> options;
    /// Whose business it is, where each side has fields of its own.
    std::optional<SideIndex> side;
    /// Its options are suggestions, to which the players can add.
    bool takesSuggestions = false;

    bool operator==(const FormField&) const = default;
};

/// What has been entered so far, by the field's key. A field that is not here stays as the action has it.
using Filling = std::map<QString, QStringList>;

enum class FormUse {
    /// Before the dice. Who acts on whom is settled.
    Preparing,
    /// While the fight is open.
    Adding,
    /// Afterwards, when anything may have been wrong.
    Amending,
};

/// What a form suggests from earlier play.
struct FormMemory {
    GunMemory guns;
    /// That of the last volley.
    Decimal percent;
    std::vector<NamedPercentage> percentages;

    /// `named` are the percentages that the players have added to the rule set's.
    static FormMemory of(const Battle& battle, const Entries& played, const std::vector<NamedPercentage>& named = {});
};

struct FormContext {
    const Language& language;
    const Battle& battle;
    FormMemory memory;
};

struct ActionForm {
    std::vector<FormField> fields;
    /// As it is filled in, or what is still missing or mistyped.
    Result<Action> action;
    /// The words on the button that goes ahead.
    QString go;
    /// What can be told before any dice, or why the rules refuse it as it is.
    QString note;
    bool isRefused = false;
    std::vector<SumLine> sums;
};

ActionForm formOf(const FormContext& context, const Action& action, FormUse use, const Filling& filled = {});

struct AmendingForm {
    /// Those of the action, and then its dice.
    std::vector<FormField> fields;
    /// It holds only the dice that were changed.
    Result<Request> request;
};

/// The context's battle is the one in which the action was played.
AmendingForm amendingFormOf(const FormContext& context, const Entry& entry, const Filling& filled = {});

} // namespace battlesheet
