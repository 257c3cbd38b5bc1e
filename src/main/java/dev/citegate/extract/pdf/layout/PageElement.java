package dev.citegate.extract.pdf.layout;

/** What a region holds, from top to bottom. */
sealed interface PageElement permits Paragraph, PdfTable {}
