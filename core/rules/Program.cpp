#include "rules/Program.h"

#include "rules/SizeLimits.h"

#include <algorithm>
#include <set>
#include <utility>

namespace battlesheet {

namespace {

using Fault = ProcedureFault::Kind;

/// A procedure that has been written out, to be copied into those that run it.
struct Written {
    Program program;
    /// With those of all that it runs.
    int steps = 0;
};

template <class Instruction>
auto formulasIn(Instruction& instruction)
{
    std::vector formulas{&instruction.when};
    if (auto* assign = std::get_if<Program::Assign>(&instruction.does))
        formulas.push_back(&assign->value);
    else if (auto* roll = std::get_if<Program::Roll>(&instruction.does))
        formulas.insert(formulas.end(), {&roll->dice, &roll->plus, &roll->need, &roll->reroll});
    else if (auto* alter = std::get_if<Program::Alter>(&instruction.does))
        formulas.push_back(&alter->amount);
    return formulas;
}

/// Moves an instruction further down a program, gives it later slots, and may have the two parties change places.
Program::Instruction relocated(Program::Instruction instruction, int firstInstruction, int firstSlot, bool swaps)
{
    const auto swap = [swaps](Party& party) { party = swaps ? otherThan(party) : party; };
    instruction.next += firstInstruction;
    instruction.otherwise += firstInstruction;
    if (instruction.whileStanding)
        swap(*instruction.whileStanding);
    for (Formula* formula : formulasIn(instruction)) {
        for (FormulaName& name : formula->names) {
            name.source.place += name.source.kind == Source::Kind::Slot ? firstSlot : 0;
            swap(name.source.party);
        }
    }
    if (auto* assign = std::get_if<Program::Assign>(&instruction.does)) {
        assign->slot += firstSlot;
    } else if (auto* roll = std::get_if<Program::Roll>(&instruction.does)) {
        roll->slot += firstSlot;
        swap(roll->by);
    } else if (auto* alter = std::get_if<Program::Alter>(&instruction.does)) {
        swap(alter->on);
    } else if (auto* say = std::get_if<Program::Say>(&instruction.does)) {
        // Either unit may have gone on to it, so it must say which.
        swap(say->about.emplace(say->about.value_or(Party::Unit)));
    }
    return instruction;
}

std::string indexed(const std::string& list, std::size_t place)
{
    return list + '[' + std::to_string(place) + ']';
}

/// Writes out one procedure. The first fault is kept, and whatever is written after it is of no use.
class ProgramWriter {
public:
    /// `written` holds the procedures that come after this one.
    ProgramWriter(const RuleSet& rules, int place, const std::vector<Written>& written)
        : m_rules(rules), m_place(place), m_procedure(rules.procedures[place]), m_written(written)
    {
    }

    tl::expected<Written, ProcedureFault> write() &&
    {
        const std::string path = indexed("procedures", m_place);
        // Before any work is done on them.
        forEachStep(m_procedure.steps, [this](const ProcedureStep&) { ++m_steps; });
        if (m_steps > limits::steps)
            return tl::unexpected(ProcedureFault{Fault::TooManySteps, path + ".steps"});

        m_names = formulaNamesOf(m_rules, m_procedure);
        for (std::size_t place = 0; place < m_procedure.asks.size(); ++place)
            claim(m_procedure.asks[place].id, indexed(path + ".asks", place));
        m_nextSlot = static_cast<int>(m_procedure.asks.size());
        m_program.slotCount = m_nextSlot + 2 * m_steps;
        m_program.needs = formula(m_procedure.needs, path + ".needs");
        add(m_procedure.steps, path + ".steps");
        if (m_fault)
            return tl::unexpected(std::move(*m_fault));
        noteWhatIsRead();
        return Written{std::move(m_program), m_steps};
    }

private:
    int here() const { return static_cast<int>(m_program.instructions.size()); }

    void fail(Fault kind, const std::string& path, const std::string& subject = {}, const FormulaSlip& slip = {})
    {
        if (!m_fault)
            m_fault = {kind, path, subject, slip};
    }

    void claim(const std::string& id, const std::string& path)
    {
        if (!id.empty() && !m_ids.insert(spelling(id)).second)
            fail(Fault::DuplicateId, path + ".id", id);
    }

    Formula formula(const std::string& text, const std::string& path)
    {
        auto read = text.empty() || m_fault ? Formula() : readFormula(text, m_names, m_stepsBefore);
        if (!read)
            fail(Fault::InFormula, path, {}, read.error());
        return std::move(read).value_or(Formula());
    }

    Party party(std::optional<Party> named, const std::string& path)
    {
        if (named == Party::Target && !m_procedure.target)
            fail(Fault::NoTarget, path);
        return named.value_or(m_procedure.usualParty());
    }

    /// Returns its place.
    int append(Program::Instruction instruction)
    {
        instruction.next = instruction.otherwise = here() + 1;
        if (instruction.name.empty())
            instruction.name = m_procedure.name;
        m_program.instructions.push_back(std::move(instruction));
        return here() - 1;
    }

    int slotFor(const ProcedureStep& step)
    {
        m_nextSlot += 2;
        return m_program.values[step.id] = m_nextSlot - 2;
    }

    Program::Say saying(const std::string& text) const
    {
        return {text, m_procedure.target ? std::nullopt : std::optional(Party::Unit)};
    }

    void add(const ProcedureSteps& steps, const std::string& list)
    {
        for (std::size_t place = 0; place < steps.size() && !m_fault; ++place) {
            const ProcedureStep& step = steps[place];
            const std::string path = indexed(list, place);
            claim(step.id, path);
            const int first = append({.when = formula(step.when, path + ".if"), .name = step.name});
            const int before = m_stepsBefore;
            std::visit([&](const auto& does) { fill(first, step, does, path); }, step.does);
            m_stepsBefore = std::max(m_stepsBefore, before + 1);
            m_program.instructions[first].otherwise = here();
        }
    }

    void fill(int at, const ProcedureStep& step, const ThrowStep& it, const std::string& path)
    {
        m_program.instructions[at].does = Program::Roll{step.id,
                                                        slotFor(step),
                                                        party(it.by, path + ".by"),
                                                        it.faces,
                                                        formula(it.dice, path + ".throw"),
                                                        formula(it.plus, path + ".plus"),
                                                        formula(it.need, path + ".need"),
                                                        formula(it.reroll, path + ".reroll"),
                                                        it.under};
    }

    void fill(int at, const ProcedureStep& step, const ValueStep& it, const std::string& path)
    {
        m_program.instructions[at].does = Program::Assign{slotFor(step), formula(it.formula, path + ".is")};
    }

    void fill(int at, const ProcedureStep& /*step*/, const SayStep& it, const std::string& /*path*/)
    {
        m_program.instructions[at].does = saying(it.text);
    }

    void fill(int at, const ProcedureStep& /*step*/, const ChangeStep& it, const std::string& path)
    {
        Program::Alter alter{it.change, party(it.on, path + ".on")};
        const auto find = [&](const auto& items, Fault unknown, const char* key) {
            const auto place = placeById(items, it.subject);
            if (!place)
                fail(unknown, path + key, it.subject);
            alter.place = place.value_or(0);
        };
        const char* amountKey = ".add";
        switch (it.change) {
        case Change::Mark: find(m_rules.tracks, Fault::UnknownTrack, ".mark"); break;
        case Change::Count: find(m_rules.counters, Fault::UnknownCounter, ".count"); break;
        case Change::Set: find(m_rules.markers, Fault::UnknownMarker, ".set"); break;
        case Change::Clear: find(m_rules.markers, Fault::UnknownMarker, ".clear"); break;
        case Change::Lose: amountKey = ".lose"; break;
        case Change::Hit: amountKey = ".hit"; break;
        case Change::Remove: alter.reason = it.subject; break;
        }
        if (it.change == Change::Hit && !m_rules.plays.sheet)
            fail(Fault::NoSheet, path + ".hit");
        alter.amount = formula(it.amount, path + amountKey);
        m_program.instructions[at].whileStanding = alter.on;
        m_program.instructions[at].does = std::move(alter);
    }

    void fill(int /*at*/, const ProcedureStep& step, const TableStep& it, const std::string& path)
    {
        ++m_stepsBefore;
        std::vector<int> exits;
        for (std::size_t place = 0; place < it.rows.size() && !m_fault; ++place) {
            const TableStep::Row& row = it.rows[place];
            const std::string rowPath = indexed(path + ".table", place);
            const int first = append({.when = formula(row.when, rowPath + ".if"), .name = step.name});
            if (!row.say.empty())
                m_program.instructions[first].does = saying(row.say);
            add(row.then, rowPath + ".then");
            exits.push_back(row.then.empty() ? first : append({}));
            m_program.instructions[first].otherwise = here();
        }
        for (const int exit : exits)
            m_program.instructions[exit].next = here();
    }

    void fill(int at, const ProcedureStep& /*step*/, const RunStep& it, const std::string& path)
    {
        const Party on = party(it.on, path + ".on");
        const auto place = placeById(m_rules.procedures, it.procedure);
        if (!place) {
            fail(Fault::UnknownProcedure, path + ".run", it.procedure);
            return;
        }
        const Procedure& called = m_rules.procedures[*place];
        if (*place <= m_place || called.weapon || (called.target && !m_procedure.target))
            fail(*place <= m_place ? Fault::RunsEarlier
                 : called.weapon   ? Fault::RunsWithWeapon
                                   : Fault::RunsWithoutTarget,
                 path + ".run", called.name);
        else if (m_steps += m_written[*place].steps; m_steps > limits::steps)
            fail(Fault::TooManySteps, path + ".run");
        for (const auto& [id, text] : it.with) {
            if (!findById(called.asks, id))
                fail(Fault::UnknownAsk, path + ".with", id);
        }
        if (m_fault)
            return;

        m_program.instructions[at].whileStanding = on;
        const Program& body = m_written[*place].program;
        const int firstSlot = std::exchange(m_program.slotCount, m_program.slotCount + body.slotCount);
        for (int slot = firstSlot; const Ask& ask : called.asks) {
            const Formula usual{{{Formula::Op::Number, ask.usualValue()}}};
            append({Program::Assign{
                slot++, it.with.contains(ask.id) ? formula(it.with.at(ask.id), path + ".with." + ask.id) : usual}});
        }
        const int firstInstruction = here();
        for (const Program::Instruction& instruction : body.instructions)
            m_program.instructions.push_back(relocated(instruction, firstInstruction, firstSlot, on == Party::Target));
    }

    void noteWhatIsRead()
    {
        std::set<int> slotsRead;
        m_program.tellsOf.resize(m_program.slotCount);
        for (const Program::Instruction& instruction : m_program.instructions) {
            for (const Formula* formula : formulasOf(instruction)) {
                for (const FormulaName& name : formula->names)
                    slotsRead.insert(name.source.kind == Source::Kind::Slot ? name.source.place : -1);
            }
            const auto note = [this](int slot, const Formula& value) {
                m_program.tellsOf[slot] = {m_program.reads(value, Party::Unit), m_program.reads(value, Party::Target)};
            };
            if (const auto* assign = std::get_if<Program::Assign>(&instruction.does))
                note(assign->slot, assign->value);
            else if (const auto* roll = std::get_if<Program::Roll>(&instruction.does))
                note(roll->slot, roll->plus);
        }
        for (Program::Instruction& instruction : m_program.instructions) {
            if (auto* roll = std::get_if<Program::Roll>(&instruction.does))
                roll->wantsBest = !roll->need.empty() && slotsRead.contains(roll->slot + 1);
        }
    }

    const RuleSet& m_rules;
    int m_place;
    const Procedure& m_procedure;
    const std::vector<Written>& m_written;
    std::vector<FormulaName> m_names;
    std::set<std::string> m_ids;
    Program m_program;
    int m_nextSlot = 0;
    int m_steps = 0;
    int m_stepsBefore = 0;
    std::optional<ProcedureFault> m_fault;
};

} // namespace

bool Program::reads(const Formula& formula, Party party) const
{
    return std::ranges::any_of(formula.names, [&](const FormulaName& name) {
        const Source& source = name.source;
        return source.kind == Source::Kind::Slot ? tellsOf.at(source.place).at(party == Party::Unit ? 0 : 1)
                                                 : source.party == party;
    });
}

std::vector<const Formula*> formulasOf(const Program::Instruction& instruction)
{
    return formulasIn(instruction);
}

tl::expected<std::vector<Program>, ProcedureFault> programsOf(const RuleSet& rules)
{
    // From the last, since a procedure runs only later ones.
    std::vector<Written> written(rules.procedures.size());
    for (int place = static_cast<int>(written.size()) - 1; place >= 0; --place) {
        const std::string& id = rules.procedures[place].id;
        if (placeById(rules.procedures, id) != place)
            return tl::unexpected(ProcedureFault{Fault::DuplicateId, indexed("procedures", place) + ".id", id});
        auto one = ProgramWriter(rules, place, written).write();
        if (!one)
            return tl::unexpected(std::move(one.error()));
        written[place] = std::move(*one);
    }
    std::vector<Program> programs;
    for (Written& each : written)
        programs.push_back(std::move(each.program));
    return programs;
}

} // namespace battlesheet
