#pragma once

#include "output/offer.h"
#include "widgets/previewdialog.h"
#include "widgets/treefields.h"

class QCheckBox;
class QComboBox;

class QLineEdit;

class QSpinBox;

namespace nqueens {

// Chooses what to export and how, with a preview.
class ExportDialog final : public PreviewDialog
{
    Q_OBJECT

public:
    ExportDialog(QList<ExportSource> sources, const QString &firstChoice, QWidget *parent);

    void accept() override;

signals:
    void chosen(const nqueens::ExportRequest &request, const QString &path,
                const QString &firstFile);

private:
    const ExportSource &source() const;
    Document::Traits traits() const { return source().request.traits(); }
    bool isSeveral() const { return source().isRangeEditable || source().request.count > 1; }
    bool offersPlain() const;
    // Both throw a Failure for choices that do not go together.
    void takeRange(ExportRequest &request) const;
    ExportRequest request() const;

    void fillLists();
    void buildForm();
    QList<QComboBox *> storedLists() const;
    QString keyOf(const QComboBox &box) const;
    void restoreChoices();
    void noteChoices();
    void followSuffix();
    void showSource();
    void showRange();
    void showChoices();
    void startPreview();

    QList<ExportSource> m_sources;
    QList<Format> m_formats;
    QVariantMap m_choices; // as the settings keep them, for every source

    QComboBox *m_source, *m_format, *m_layout, *m_notesLayout, *m_pane, *m_theme, *m_numbering,
        *m_speed, *m_paper;
    QLineEdit *m_from, *m_to;
    QSpinBox *m_width;
    QCheckBox *m_coordinates, *m_sentence, *m_plain;
    TreeFields m_tree;

    std::optional<double> m_expectedBytes;
    Job m_naming;
};

} // namespace nqueens
