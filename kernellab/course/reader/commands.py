"""Every TeX command that a chapter may use. They only set signs: none is a macro, link or colour.

Each table maps a command's name, without its backslash, to the character that it stands for.
"""


def _table(pairs: str) -> dict[str, str]:
    """Read "name sign name sign …" as a dictionary."""
    words = pairs.split()
    return dict(zip(words[::2], words[1::2], strict=True))


ORDINARY = _table("""
    alpha α  beta β  gamma γ  delta δ  epsilon ϵ  varepsilon ε  zeta ζ  eta η  theta θ  vartheta ϑ
    iota ι  kappa κ  lambda λ  mu μ  nu ν  xi ξ  pi π  varpi ϖ  rho ρ  varrho ϱ  sigma σ
    varsigma ς  tau τ  upsilon υ  phi ϕ  varphi φ  chi χ  psi ψ  omega ω
    Gamma Γ  Delta Δ  Theta Θ  Lambda Λ  Xi Ξ  Pi Π  Sigma Σ  Upsilon Υ  Phi Φ  Psi Ψ  Omega Ω
    ell ℓ  partial ∂  nabla ∇  infty ∞  prime ′  top ⊤  bot ⊥  emptyset ∅  varnothing ∅  forall ∀
    exists ∃  nexists ∄  neg ¬  lnot ¬  angle ∠  triangle △  square □  blacksquare ■  checkmark ✓
    dots …  ldots …  cdots ⋯  vdots ⋮  ddots ⋱  % %  $ $  & &  # #  _ _
""")
BINARY = _table("""
    cdot ⋅  times ×  pm ±  mp ∓  div ÷  circ ∘  bullet ∙  ast ∗  star ⋆  dagger †  otimes ⊗
    oplus ⊕  odot ⊙  cup ∪  cap ∩  setminus ∖  wedge ∧  land ∧  vee ∨  lor ∨  intercal ⊺
""")
RELATIONS = _table("""
    le ≤  leq ≤  ge ≥  geq ≥  leqslant ⩽  geqslant ⩾  lt <  gt >  ne ≠  neq ≠  ll ≪  gg ≫
    approx ≈  equiv ≡  sim ∼  simeq ≃  cong ≅  propto ∝  lesssim ≲  gtrsim ≳  doteq ≐
    coloneqq ≔  triangleq ≜  succ ≻  succeq ⪰  prec ≺  preceq ⪯  succcurlyeq ≽  preccurlyeq ≼
    in ∈  notin ∉  ni ∋  subset ⊂  subseteq ⊆  subsetneq ⊊  supset ⊃  supseteq ⊇
    perp ⟂  parallel ∥  mid ∣  to →  rightarrow →  gets ←  leftarrow ←  leftrightarrow ↔
    mapsto ↦  longmapsto ⟼  longrightarrow ⟶  longleftarrow ⟵  uparrow ↑  downarrow ↓
    Rightarrow ⇒  Leftarrow ⇐  Leftrightarrow ⇔  implies ⟹  Longrightarrow ⟹  impliedby ⟸
    Longleftarrow ⟸  iff ⟺  Longleftrightarrow ⟺  therefore ∴
""")
LARGE = _table("sum ∑  prod ∏  int ∫  iint ∬  oint ∮  bigcup ⋃  bigcap ⋂  bigoplus ⨁  bigotimes ⨂")
OPENING = _table("{ {  lbrace {  lbrack [  langle ⟨  lfloor ⌊  lceil ⌈  lvert |  lVert ‖")
CLOSING = _table("} }  rbrace }  rbrack ]  rangle ⟩  rfloor ⌋  rceil ⌉  rvert |  rVert ‖")
BARS = _table("vert |  Vert ‖  | ‖")
SIGNS = {
    "ordinary": ORDINARY | BARS,
    "binary": BINARY,
    "relation": RELATIONS,
    "large": LARGE,
    "opening": OPENING,
    "closing": CLOSING,
    "punctuation": {"colon": ":"},
}

# Names in upright letters. In a displayed formula, the scripts of the second kind go underneath.
FUNCTIONS = ("arg", "exp", "log", "ln", "lg", "sin", "cos", "tan", "cot", "sinh", "cosh", "tanh",
             "arcsin", "arccos", "arctan", "dim", "ker", "deg", "sgn")  # fmt: skip
LIMIT_FUNCTIONS = ("max", "min", "sup", "inf", "lim", "limsup", "liminf", "det", "gcd", "Pr",
                   "argmax", "argmin")  # fmt: skip

# Commands with one argument.
ACCENTS = {"hat": "\u0302", "widehat": "\u0302", "bar": "\u0304", "tilde": "\u0303",
           "widetilde": "\u0303", "vec": "\u20d7", "dot": "\u0307", "ddot": "\u0308",
           "check": "\u030c"}  # fmt: skip
DECORATIONS = ("overline", "underline", "overbrace", "underbrace", "boxed")
FONTS = ("mathrm", "mathbf", "mathit", "mathbb", "mathcal", "mathscr", "mathfrak", "mathsf",
         "mathtt", "boldsymbol", "bm")  # fmt: skip
TEXTS = ("text", "textrm", "textbf", "textit", "texttt")

# Commands with two arguments.
FRACTIONS = ("frac", "tfrac", "dfrac")
BINOMIALS = ("binom", "tbinom", "dbinom")
STACKS = {"overset": "over", "stackrel": "over", "underset": "under"}

# Widths of spaces, and heights of enlarged brackets, in ems.
SPACES = {",": 1 / 6, ":": 2 / 9, ";": 5 / 18, "!": -1 / 6, " ": 1 / 3, "quad": 1, "qquad": 2}
SIZES = {
    name + side: height
    for name, height in {"big": 1.2, "Big": 1.8, "bigg": 2.4, "Bigg": 3}.items()
    for side in ("", "l", "r", "m")
}
STYLES = ("displaystyle", "textstyle")

# Those whose grammar is their own.
SPECIAL = ("sqrt", "operatorname", "left", "middle", "right", "begin", "end", "\\", "substack",
           "limits", "nolimits", "not", "bmod", "term")  # fmt: skip
ENVIRONMENTS = ("aligned", "gathered", "array", "cases", "matrix", "pmatrix", "bmatrix", "Bmatrix",
                "vmatrix", "Vmatrix")  # fmt: skip
# The left and right brackets of the environments that have any, and an array's column letters.
TABLE_BRACKETS = {"pmatrix": "()", "bmatrix": "[]", "Bmatrix": "{}", "vmatrix": "||",
                  "Vmatrix": "‖‖", "cases": ("{", "")}  # fmt: skip
ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}

COMMANDS = frozenset().union(
    *SIGNS.values(), FUNCTIONS, LIMIT_FUNCTIONS, ACCENTS, DECORATIONS, FONTS, TEXTS, FRACTIONS,
    BINOMIALS, STACKS, SPACES, SIZES, STYLES, SPECIAL,
)  # fmt: skip
