#pragma once

#include "battle/Scenario.h"
#include "text/Error.h"

#include <QDialog>

#include <functional>

namespace battlesheet {

class OptionsForm;
class StatusNote;

/// The one step before a sample battle: its options, set as recommended. Enter starts it.
class SampleDialog : public QDialog {
    Q_OBJECT

public:
    using Starter = std::function<Result<>(const Scenario&)>;

    /// The form stays open, with the error, if `start` fails.
    SampleDialog(Scenario sample, Starter start, QWidget* parent);

    void accept() override;

private:
    Scenario m_sample;
    Starter m_start;
    OptionsForm* m_options;
    StatusNote* m_status;
};

} // namespace battlesheet
