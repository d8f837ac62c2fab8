"""The class report: what a class believes, as one HTML page. The lab shows the same page.

`tallies` counts the answers to each question, and `misconceptions` ranks the mistakes across them.
`teaching` finds the step that teaches each, and `links` the addresses of those steps. `anonymity`
takes names out of what students wrote. `page` writes the HTML, with `overlay` and `styles`.
"""
