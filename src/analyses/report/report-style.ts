/** The report's own styles: light, for paper as much as for the screen. */
export const REPORT_STYLE = `
body { margin: 0; background: #fff; color: #1d2426; font: 1rem/1.5 system-ui, 'Segoe UI', Roboto, sans-serif; font-variant-numeric: tabular-nums; }
main { max-width: 54rem; margin: 0 auto; padding: 2rem 1.5rem; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2.25rem 0 0.5rem; padding-bottom: 0.25rem; border-bottom: 2px solid #17696d; font-size: 1.25rem; }
h3 { margin: 1.25rem 0 0.25rem; font-size: 1rem; }
h2, h3, caption { break-after: avoid; }
p, ul { margin: 0.5rem 0; }
.lead { font-size: 1.15rem; font-weight: 500; }
.note { color: #566064; font-size: 0.85rem; }
.caution { padding: 0.5rem 0.75rem; border: 1px solid #7a4e00; background: #fbf0d5; font-weight: 600; }
table { width: 100%; margin: 1.25rem 0 0.5rem; border-collapse: collapse; font-size: 0.85rem; }
caption { padding-bottom: 0.25rem; font-size: 1rem; font-weight: 600; text-align: start; }
th, td { padding: 0.25rem 0.4rem; border-bottom: 1px solid #dddbd3; text-align: start; vertical-align: top; }
th { border-color: #868a88; vertical-align: bottom; }
.number { text-align: end; }
.number + :not(.number) { padding-left: 1.5rem; }
tr, figure { break-inside: avoid; }
figure { margin: 1.25rem 0; }
img { max-width: 100%; }
blockquote, pre { margin: 0.5rem 0; padding: 0.5rem 0.75rem; background: #f5f4f0; white-space: pre-wrap; }
pre { font-size: 0.8rem; overflow-wrap: anywhere; }
@page { margin: 18mm; }
@media print { html { font-size: 10.5pt; } main { max-width: none; padding: 0; } }
`;
