# Runs at install time, so that the installed program can make reports without the checkout.
execute_process(COMMAND python3 -c "import jinja2, matplotlib, pandas, tomllib"
                RESULT_VARIABLE missing ERROR_QUIET)
# A staged install is for a system package, which names its own dependencies.
if(NOT missing OR DEFINED ENV{DESTDIR})
  return()
endif()

set(venv ${CMAKE_INSTALL_PREFIX}/share/wayfield/venv)
set(requirements ${CMAKE_INSTALL_PREFIX}/share/wayfield/scripts/requirements/report.txt)
message(STATUS "Installing: ${venv} (from PyPI, for reports)")
execute_process(COMMAND python3 -m venv ${venv} RESULT_VARIABLE failed)
if(NOT failed)
  execute_process(COMMAND ${venv}/bin/python -m pip install --quiet --disable-pip-version-check
                          --requirement ${requirements} RESULT_VARIABLE failed)
endif()
if(failed)
  message(WARNING "Could not fill ${venv}. For reports, set WAYFIELD_PYTHON to a Python that has "
                  "the packages in ${requirements}.")
endif()
