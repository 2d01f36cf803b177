#pragma once

#include "text/FightView.h"

#include <QWidget>

#include <map>

class QComboBox;
class QHBoxLayout;
class QLineEdit;

namespace battlesheet {

class FlatButton;
class Label;
class SheetView;

/// One throw or choice on a fight's form: what it is, what it needs, and the controls that answer it.
class AnswerRow : public QWidget {
    Q_OBJECT

public:
    /// The key and kind of `view` are the row's for life.
    AnswerRow(const RowView& view, const SheetShape& shape, QWidget* parent = nullptr);

    const RowView& view() const { return m_view; }
    /// A digit that is being typed into the current row is left alone.
    void setView(const RowView& view, bool isCurrent);
    /// What takes the keyboard.
    QWidget* editor() const { return m_editor; }
    /// Null for a choice.
    QLineEdit* field() const { return m_field; }
    bool isHalfTyped() const;
    /// Sends what is typed or shown. Returns false if that is nothing new.
    bool submit();

signals:
    void answered(const battlesheet::Answer& answer);
    void typed(const QString& text);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showNeeds(); }

private:
    /// Beside its name, or beneath it where it would be cut short.
    void showNeeds();
    void addThrowControls(QHBoxLayout* row);
    FlatButton* verdictButton(Verdict verdict, const QString& text);
    void showSources();

    RowView m_view;
    Label* m_label;
    Label* m_needs;
    Label* m_note;
    Label* m_terms;
    Label* m_outlook;
    QWidget* m_controls;
    QWidget* m_editor = nullptr;
    QLineEdit* m_field = nullptr;
    std::map<Verdict, FlatButton*> m_verdicts;
    SheetView* m_sheet = nullptr;
    QComboBox* m_sources = nullptr;
};

} // namespace battlesheet
