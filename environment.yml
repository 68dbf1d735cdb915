# All that the build and the tests need, for a system whose own packages cannot serve.
# app/run and tests/run make this environment by themselves, in build/environment.
name: nqueens
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - qt6-main>=6.4
  - libhwy
  - giflib
  - libzip
  - libxml2-devel
  - uchardet
  - libiconv
  - font-inter
  - font-ttf-source-code-pro
  - font-ttf-noto-cjk
  # The tests read back what the program exports, and run one of its listings.
  - poppler
  - python
