#pragma once

#include <QGroupBox>

class QListWidget;

namespace battlesheet {

/// What an import cannot tell for itself, with how the list reads under each answer. One click answers it. It is hidden
/// while there is nothing to ask.
class ImportQuestion : public QGroupBox {
    Q_OBJECT

public:
    ImportQuestion(const QString& name, const QString& question);

    /// `chosen` is -1 until there is an answer.
    void ask(const QStringList& answers, int chosen);

signals:
    void answered(int answer);

private:
    QListWidget* m_answers;
};

} // namespace battlesheet
