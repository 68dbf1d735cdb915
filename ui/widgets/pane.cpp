#include "widgets/pane.h"

#include <QBoxLayout>

namespace nqueens {

Pane::Pane(const QString &id, const QString &title, const Transport &transport,
           const Appearance &appearance)
    : m_appearance(appearance), m_title(title), m_header(new QHBoxLayout),
      m_column(new QVBoxLayout(this))
{
    setObjectName(id);
    setAccessibleName(title);
    auto *header = new QWidget;
    header->setObjectName("paneHeader");
    header->setLayout(m_header);
    m_header->setContentsMargins({});
    m_header->setSpacing(3);
    m_header->addWidget(makeHeading(title), 1);
    m_header->addWidget(makeButton({"closePane", tr("Close"), tr("Close this pane"), {}, "close"},
                                   [this] { emit closeRequested(); }));
    m_column->setContentsMargins(12, 5, 6, 6);
    m_column->setSpacing(3);
    m_column->addWidget(header);

    connect(&transport, &Transport::moved, this, &Pane::refreshIfVisible);
    connect(&transport, &Transport::extentChanged, this, &Pane::refreshIfVisible);
    connect(&transport, &Transport::optionsChanged, this, &Pane::refreshIfVisible);
    connect(&view(), &CurrentView::changed, this, &Pane::refreshIfVisible);
    view().watch({&setting::isPresenting}, this, [this, header] {
        // The class has no use for the controls.
        header->setVisible(!view()[setting::isPresenting]);
        fitType();
    });
}

// All that a pane draws follows its font, which in a presentation follows the screen.
void Pane::fitType()
{
    QFont fitting;
    if (view()[setting::isPresenting])
        fitting.setPixelSize(std::max(window()->height() / 44, QFontInfo(QFont()).pixelSize()));
    if (fitting.pixelSize() != font().pixelSize()) {
        setFont(fitting);
        refreshIfVisible();
    }
}

void Pane::resizeEvent(QResizeEvent *)
{
    fitType();
}

void Pane::addControl(QWidget *control)
{
    m_header->insertWidget(m_header->count() - 1, control);
    if (const auto *button = qobject_cast<QToolButton *>(control))
        addAction(button->defaultAction());
}

void Pane::addContent(QWidget *content, int stretch)
{
    m_column->addWidget(content, stretch);
}

void Pane::refreshIfVisible()
{
    if (isVisible())
        refresh();
}

void Pane::showEvent(QShowEvent *)
{
    refresh();
}

} // namespace nqueens
