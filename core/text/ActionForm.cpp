#include "text/ActionForm.h"

#include "battle/Answerers.h"
#include "battle/Resolve.h"
#include "rules/Artillery.h"
#include "text/FormBuilder.h"
#include "text/Names.h"
#include "text/ThrowText.h"
#include "text/TypedNumbers.h"

#include <set>

namespace battlesheet {

namespace {

/// A form has no room for the throws of a whole army. Such a test is struck out, or left alone.
constexpr std::size_t mostThrowsAmended = 24;

/// The engine's own prompt says what to pick up.
QString gunsNote(const Language& language, const RuleSet& rules, const Bombard& shot, const ThrowPrompt& prompt)
{
    const ArtilleryRules& guns = rules.artillery;
    const int most = artilleryMaximum(guns, findById(guns.postures, shot.posture)->targetClass, shot.ammo);
    return dotted({language.tr("%n average (die|dice)", nullptr, prompt.dice.count()),
                   shot.range > Decimal() ? language.say("%1 yards", yardsAt(guns, shot.range)) : QString()}) +
           u'\n' + language.tr("At most %n figure(s)", nullptr, most) + " (" +
           language.tr("%n (man|men)", nullptr, most * guns.menPerFigure) + u')';
}

void addPreview(ActionForm& form, const FormContext& context, const Action& action)
{
    const Resolution tried = resolve(context.battle, action);
    const auto* shot = std::get_if<Bombard>(&action);
    if (tried.refusal) {
        // A target that has yet to be picked is no mistake.
        form.isRefused =
            form.action && !(tried.refusal->reason == Reason::UnknownUnit && tried.refusal->subject.empty());
        form.note = form.isRefused ? explain(context.language, *tried.refusal).cause : QString();
    } else if (shot) {
        form.note =
            gunsNote(context.language, context.battle.rules(), *shot, std::get<ThrowPrompt>(tried.prompt.value()));
    } else if (form.action && std::holds_alternative<Volley>(action)) {
        // A volley has no dice, so its result can be shown before it is fired.
        form.sums = sumLines(context.language, context.battle, tried.effects);
    }
}

std::vector<std::pair<ThrowPrompt, Throw>> throwsOf(const Battle& before, const Entry& entry)
{
    std::vector<std::pair<ThrowPrompt, Throw>> thrown;
    const Answerer recorded = givenAnswers(entry.answers);
    resolve(before, entry.action, [&](const Battle& now, const Prompt& prompt) {
        auto answer = recorded(now, prompt);
        if (const auto* asked = std::get_if<ThrowPrompt>(&prompt); asked && answer)
            thrown.emplace_back(*asked, std::get<Throw>(*answer));
        return answer ? answer : usualChoice(now, prompt);
    });
    return thrown;
}

} // namespace

FormMemory FormMemory::of(const Battle& battle, const Entries& played, const std::vector<NamedPercentage>& named)
{
    FormMemory memory{GunMemory::of(battle, played), {}, battle.rules().volleys.percentages};
    memory.percentages.insert(memory.percentages.end(), named.begin(), named.end());
    for (const auto& entry : played) {
        if (const auto* volley = std::get_if<Volley>(&entry->action))
            memory.percent = volley->percent;
    }
    return memory;
}

ActionForm formOf(const FormContext& context, const Action& action, FormUse use, const Filling& filled)
{
    FormBuilder builder(context, use, filled);
    builder.go = context.language.tr("Throw the dice");
    Action read = action;
    describe(builder, read);
    ActionForm form{std::move(builder.fields), builder.gap ? Result<Action>(failure(*builder.gap)) : read, builder.go};
    if (use == FormUse::Preparing)
        addPreview(form, context, read);
    return form;
}

AmendingForm amendingFormOf(const FormContext& context, const Entry& entry, const Filling& filled)
{
    const Language& language = context.language;
    ActionForm plain = formOf(context, entry.action, FormUse::Amending, filled);
    AmendingForm form{std::move(plain.fields), plain.action.map([](const Action& it) { return Request{it}; })};
    auto thrown = throwsOf(context.battle, entry);
    if (thrown.size() > mostThrowsAmended)
        return form;

    std::set<ThrowId> changed;
    for (int place = 1; auto& [prompt, roll] : thrown) {
        const QString key = "throw " + QString::number(place++);
        const QString was = roll.verdict ? verdictName(language, *roll.verdict) : QString::number(roll.total);
        const QString is = filled.contains(key) ? filled.at(key).value(0) : was;
        form.fields.push_back({key, FormField::Kind::Number, textOf(language, context.battle, prompt).label, {is}});
        if (is == was)
            continue;
        changed.insert(prompt.name);
        if (auto typed = typedThrow(prompt, is, language)) {
            // The best faces that were counted with the old number still stand, as far as they can.
            if (roll.best && !typed->best)
                typed->best = std::min(*roll.best, typed->total);
            roll = *typed;
        } else
            form.request = failure(typed.error());
    }
    // Throws of one name are matched in order, so where one of them changes all are given.
    for (const auto& [prompt, roll] : thrown) {
        if (form.request && changed.contains(prompt.name))
            form.request->given.emplace_back(roll);
    }
    return form;
}

} // namespace battlesheet
